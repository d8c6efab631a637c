import { useEffect } from "react";

/** Keeps the screen on while the component is shown, where the browser allows it. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return undefined;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((sentinel) => sentinel?.release());
    // The browser drops the lock whenever the page is hidden, and may refuse it to save the battery.
    const request = (): void => {
      release();
      lock = document.hidden ? undefined : navigator.wakeLock.request("screen").catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      release();
    };
  }, []);
}
