import { expect, test, vi } from "vitest";
import { explain, WordedError } from "../errors.js";
import { serve } from "./serve.js";
import { defineTask } from "./task.js";

/** A task whose workers run the real `serve`, in this thread. */
function taskFor(job) {
  const workers = [];
  const task = defineTask(() => {
    const worker = { terminate: vi.fn() };
    vi.stubGlobal("postMessage", (data) => worker.onmessage?.({ data: structuredClone(data) }));
    vi.stubGlobal("addEventListener", (_, listener) => {
      worker.postMessage = (data) => setTimeout(() => listener({ data }));
    });
    serve(job);
    workers.push(worker);
    return worker;
  });
  return { task, workers };
}

test("gives results from one worker, and progress by whole percents", async () => {
  const { task, workers } = taskFor((input, progress) => {
    for (const fraction of [0.5, 0.501, 1]) progress(fraction);
    return input * 2;
  });
  const onProgress = vi.fn();
  expect([await task(2, { onProgress }), await task(3)]).toEqual([4, 6]);
  expect(onProgress.mock.calls).toEqual([[0.5], [1]]);
  expect(workers).toHaveLength(1);
});

test.each([
  [new WordedError({ en: "No", fr: "Non" }), "Non"],
  [new RangeError("boom"), expect.stringMatching(/^Une erreur.*boom$/)],
])("a failure comes back in both languages", async (error, french) => {
  const { task } = taskFor(() => Promise.reject(error));
  expect((await task(1).catch(explain)).fr).toEqual(french);
});

test("cancelling stops the worker, and the next run gets another", async () => {
  const { task, workers } = taskFor((input) => (input === "endless" ? new Promise(() => {}) : input));
  const controller = new AbortController();
  const run = task("endless", { signal: controller.signal });
  controller.abort("cancelled");
  await expect(run).rejects.toBe("cancelled");
  await expect(task("late", { signal: controller.signal })).rejects.toBe("cancelled");
  expect(await task("quick")).toBe("quick");
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
});

test("a worker that crashes is reported", async () => {
  const { task, workers } = taskFor(() => new Promise(() => {}));
  const run = task(1);
  workers[0].onerror();
  await expect(run).rejects.toThrow("stopped unexpectedly");
});
