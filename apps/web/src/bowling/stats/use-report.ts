import { useEffect, useState } from "react";
import { store } from "../../shared/storage/store.js";
import { defineTask } from "../../shared/worker/task.js";
import { type TaskState, useTask } from "../../shared/worker/use-task.js";
import type { Report } from "./report.js";

const reportTask = defineTask<readonly unknown[], Report>(
  () => new Worker(new URL("./report.worker.ts", import.meta.url), { type: "module" }),
);

/** The statistics of the games stored when they were first `wanted`. Until then, nothing is read. */
export function useReport(wanted: boolean): TaskState<Report> {
  const [records, setRecords] = useState<readonly unknown[]>();
  useEffect(() => {
    if (wanted) void store.records("bowling").then(setRecords);
  }, [wanted]);
  return useTask(reportTask, records);
}
