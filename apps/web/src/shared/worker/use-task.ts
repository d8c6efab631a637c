import { useEffect, useState } from "react";
import type { Task } from "./task.js";

/** Where a task stands for the current input. */
export type TaskState<Output> =
  | { readonly status: "idle" }
  | { readonly status: "running"; readonly fraction?: number }
  | { readonly status: "done"; readonly output: Output }
  | { readonly status: "failed"; readonly error: unknown };

/** Runs a task on `input`, which must keep its identity between renders. A new input cancels the run. */
export function useTask<Input, Output>(
  task: Task<Input, Output>,
  input: Input | undefined,
): TaskState<Output> {
  const [last, setLast] = useState<{ readonly input: Input; readonly state: TaskState<Output> }>();
  useEffect(() => {
    if (input === undefined) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (state: TaskState<Output>): void => {
      if (!signal.aborted) setLast({ input, state });
    };
    task(input, { signal, onProgress: (fraction) => show({ status: "running", fraction }) }).then(
      (output) => show({ status: "done", output }),
      (error: unknown) => show({ status: "failed", error }),
    );
    return () => controller.abort();
  }, [task, input]);
  if (input === undefined) return { status: "idle" };
  return last?.input === input ? last.state : { status: "running" };
}
