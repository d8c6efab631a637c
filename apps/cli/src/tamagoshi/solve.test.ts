import { expect, test } from "vitest";
import { sandbox } from "../testing/sandbox.js";

const pet = (energy: number, fun: number) => ({ energy, maxEnergy: 6, fun, maxFun: 6 });
const POSITION = {
  needs: ["energy", "fun"],
  age: 4,
  lifeTime: 6,
  pets: [pet(1, 1), pet(1, 4), pet(5, 5), pet(3, 1)],
};

function solve(position: unknown, ...flags: string[]) {
  const box = sandbox();
  return box.recre(["tamagoshi", "solve", box.write("position.json", JSON.stringify(position)), ...flags]);
}

test("it gives the best move and its value", async () => {
  expect(JSON.parse((await solve(POSITION, "--json")).stdout)).toMatchObject({
    expectedSumOfFinalAges: 23,
    best: { feed: 1, play: 3 },
  });
  expect((await solve(POSITION)).stdout).toMatch(
    /feed pets\[1\] and play with pets\[3\].*23\.000000.*95\.83%/s,
  );
});

test("it names the field at fault", async () => {
  expect(await solve({ ...POSITION, pets: [pet(0, 1)] })).toMatchObject({
    exit: 1,
    stderr: expect.stringContaining("pets[0].energy"),
  });
});

test("it says when the budget runs out", async () => {
  expect(await solve({ ...POSITION, age: 0 }, "--budget", "50")).toMatchObject({
    exit: 1,
    stderr: expect.stringContaining("50 positions"),
  });
});

test("the largest budget is accepted, and a larger one is wrong usage", async () => {
  expect((await solve(POSITION, "--budget", "4000000")).exit).toBe(0);
  expect((await solve(POSITION, "--budget", "4000001")).exit).toBe(2);
});
