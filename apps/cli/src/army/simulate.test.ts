import { Game } from "@recre/army";
import { simulate } from "@recre/army/bots";
import { describe, expect, it, vi } from "vitest";
import { withManners } from "../shared/manners.js";
import { sandbox } from "../testing/sandbox.js";
import { withTimeLimit } from "./student-bot.js";
import { TROLLS, unwrapped } from "./testing/battles.js";

const args = (bot: string, rival: string, games = 4) => [
  "army",
  "simulate",
  bot,
  rival,
  "--games",
  games,
  "--seed",
  1,
];

describe("army simulate", () => {
  it("gives the library's figures", async () => {
    const expected = simulate({ bots: ["easy", "random"], games: 4, seed: 1 });
    const run = await sandbox().json(args("easy", "random"));
    expect(run).toMatchObject({ ...expected, exit: 0, stderr: "", dwarfWins: expected.armyWins[0] });
  });

  it("shows shares with their margin, and draws no verdict from one battle", async () => {
    const { stdout } = await sandbox().recre(args("easy", "random", 1));
    expect(stdout).toContain("1 battle, seed 1");
    expect(stdout).toMatch(/First player +\d +\d+\.0% +± \d+\.\d/);
    expect(stdout).toContain("Too close to call");
  });

  it("does not rank a bot against itself", async () => {
    const { stdout } = await sandbox().recre(args("random", "random", 1));
    expect(stdout).not.toMatch(/stronger|Too close/);
  });

  it("counts the dwarves' wins whichever army they are", async () => {
    const box = sandbox();
    const content = ["--content", box.write("trolls.json", TROLLS)];
    const run = await box.json([...args("random", "random"), ...content, "--people", "trolls"]);
    expect(run).toMatchObject({ peoples: ["trolls", "dwarves"], dwarfWins: run.armyWins[1] });
  });

  it("runs a student's module with its tools, and keeps its chatter out of the result", async () => {
    const box = sandbox();
    box.write(
      "mine.mjs",
      'export default (b, tools) => { console.log("hm"); return tools.pick(b.legalActions()); };',
    );
    const run = await box.json(args("./mine.mjs", "random", 2));
    expect(run).toMatchObject({ exit: 0, games: 2, forfeits: [] });
    expect(run.stderr).toContain("hm");
  });

  it.each([
    ['() => { throw new Error("oops\\x1b[2J"); }', "bot-threw", "oops"],
    ['() => "d4"', "no-unit", "d4"],
    ["async (battle) => battle.legalActions()[0]", "bot-async", "promise"],
    ["() => process.exit(0)", "bot-threw", "process.exit"],
  ])("makes %s forfeit, with the reason", async (source, code, reason) => {
    const box = sandbox();
    const command = args("random", box.write("mine.mjs", `export default ${source};`), 40);
    expect(await box.json(command)).toMatchObject({
      wins: [40, 0],
      forfeits: [{ bot: 1, games: 40, firstGame: 1, code, message: expect.stringContaining(reason) }],
    });
    const { stdout } = await box.recre(command);
    expect(unwrapped(stdout)).toMatch(
      new RegExp(`random is the stronger.* mine.mjs forfeited 40 battles.*${reason}`),
    );
    expect(stdout).not.toContain("\x1b");
  });

  it("speaks French", async () => {
    const box = sandbox();
    const bot = box.write("mine.mjs", "export default () => 0;");
    const { stdout } = await box.recre([...args(bot, "random", 40), "--lang", "fr"]);
    expect(stdout).toMatch(/random +40 +100,0 %/);
    expect(stdout).toContain("mine.mjs a perdu 40 batailles par forfait");
  });

  it.each([
    [args("brutal", "easy"), 2],
    [args("easy", "easy", 0), 2],
    [args("./missing.mjs", "easy"), 1],
  ])("refuses %j", async (command, exit) => {
    expect(await sandbox().recre(command)).toMatchObject({ exit, stdout: "" });
  });
});

describe("a student's bot", () => {
  it("is stopped when it loops for ever, and is not waited for again", () => {
    const endless = vi.fn(() => {
      for (;;);
    });
    const { forfeits } = simulate({
      bots: [withTimeLimit(endless, 0.2), "random"],
      games: 4,
      seed: 1,
    });
    expect(forfeits).toMatchObject([{ bot: 0, games: 4, problem: { code: "bot-too-slow", seconds: 0.2 } }]);
    expect(endless).toHaveBeenCalledOnce();
  });

  it("writes to standard error when it writes to standard output, and only while it chooses", () => {
    const { exit, stdout } = process;
    const { write } = stdout;
    const messages = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    const chatty = withManners(() => String(stdout.write("hm")));
    simulate({ bots: [chatty, "random"], games: 1, seed: 1 });
    expect(messages.mock.calls).toEqual([["hm"]]);
    messages.mockRestore();
    expect([stdout.write, process.exit]).toEqual([write, exit]);
  });

  it("is asked again after it throws", () => {
    const faulty = vi.fn(() => Game.start({ seed: 1 }).undo());
    simulate({ bots: [withTimeLimit(faulty, 60), "random"], games: 4, seed: 1 });
    expect(faulty).toHaveBeenCalledTimes(4);
  });
});
