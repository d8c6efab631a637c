import type { Rules } from "@recre/bowling";
import { useEffect, useState } from "react";
import { store } from "../../shared/storage/store.js";
import { defineTask } from "../../shared/worker/task.js";
import { type TaskState, useTask } from "../../shared/worker/use-task.js";
import type { Preview, PreviewRequest } from "./preview.js";

const TYPING_PAUSE_MS = 300;

const previewTask = defineTask<PreviewRequest, Preview>(
  () => new Worker(new URL("./preview.worker.ts", import.meta.url), { type: "module" }),
);

/** Reads a file, or a text once its typing pauses, in a worker. An empty text is nothing to read. */
export function usePreview(source: File | string, rules: Rules): TaskState<Preview> {
  const [request, setRequest] = useState<PreviewRequest>();
  const isBlank = typeof source === "string" && source.trim() === "";
  useEffect(() => {
    if (isBlank) return undefined;
    let isStale = false;
    const ask = async (): Promise<void> => {
      const records = await store.records("bowling");
      if (!isStale) setRequest({ source, rules, locale: navigator.language, records });
    };
    const timer = setTimeout(ask, typeof source === "string" ? TYPING_PAUSE_MS : 0);
    return () => {
      isStale = true;
      clearTimeout(timer);
      setRequest(undefined);
    };
  }, [source, rules, isBlank]);
  const state = useTask(
    previewTask,
    request?.source === source && request.rules === rules ? request : undefined,
  );
  return state.status === "idle" && !isBlank ? { status: "running" } : state;
}
