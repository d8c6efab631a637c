import { useSyncExternalStore } from "react";
import { Observable } from "./observable.js";

const PREFIX = "recre.";

/** A small setting kept on this device and shared by its tabs. */
export interface Preference<T> {
  readonly get: () => T;
  readonly set: (value: T) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

function keep(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or blocked: the setting lasts as long as the page.
  }
}

/** Declares a preference. `read` turns whatever was stored (null at first) into a valid value. */
export function definePreference<T>(key: string, read: (stored: unknown) => T): Preference<T> {
  const value = new Observable(read(load(key)));
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) value.set(read(load(key)));
  });
  const set = (next: T): void => {
    keep(key, next);
    value.set(next);
  };
  return { get: value.get, subscribe: value.subscribe, set };
}

/** A preference as React state. */
export function usePreference<T>(preference: Preference<T>): readonly [T, (value: T) => void] {
  return [useSyncExternalStore(preference.subscribe, preference.get), preference.set];
}

/** Every stored preference, for a backup. */
export function exportPreferences(): Record<string, unknown> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => key.slice(PREFIX.length)).map((key) => [key, load(key)]));
  } catch {
    return {};
  }
}

/** Restores the preferences of a backup that this device has not set for itself. */
export function importPreferences(preferences: Readonly<Record<string, unknown>>): void {
  for (const [key, value] of Object.entries(preferences)) {
    if (load(key) !== null) continue;
    keep(key, value);
    dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
  }
}
