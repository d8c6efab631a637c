import { describe, expect, test } from "vitest";
import { inTenth, times } from "../testing/games.js";
import { PartieMonoJoueur } from "./partie-mono-joueur.js";

function after(rolls) {
  const partie = new PartieMonoJoueur();
  for (const pins of rolls) partie.enregistreLancer(pins);
  return partie;
}

const state = (partie) => ({
  score: partie.score(),
  terminee: partie.estTerminee(),
  tour: partie.numeroTourCourant(),
  lancer: partie.numeroProchainLancer(),
});
const playing = (score, tour, lancer) => ({ score, terminee: false, tour, lancer });
const over = (score) => ({ score, terminee: true, tour: 0, lancer: 0 });

describe("the starter project's scenarios", () => {
  test.each([
    ["a new game is at frame 1, ball 1", [], playing(0, 1, 1)],
    ["two balls end a frame", [1, 1], playing(2, 2, 1)],
    ["a spare ends a frame", [7, 3], playing(10, 2, 1)],
    ["a strike ends a frame", [10], playing(10, 2, 1)],
    ["one pin a ball scores 20", times(20, 1), over(20)],
    ["twenty gutter balls score 0", times(20, 0), over(0)],
    ["a spare counts the next ball twice", [7, 3, 3], playing(16, 2, 2)],
    ["a strike counts the next two balls twice", [10, 3, 4], playing(24, 3, 1)],
    ["a double reaches into the third frame", [10, 10, 4, 3], playing(48, 4, 1)],
    ["twelve strikes are a perfect game", times(12, 10), over(300)],
    ["a typical game", [...times(8, 3), 10, 7, 3, ...times(6, 0), 10, 10, 10], over(84)],
    ["a game can be scored halfway", [10, 7, 3, 9, 0, 10, 8, 2], playing(78, 6, 1)],
  ])("%s", (_name, rolls, expected) => {
    expect(state(after(rolls))).toEqual(expected);
  });

  test("a ball after the end throws", () => {
    expect(() => after(times(20, 1)).enregistreLancer(1)).toThrow("The game is over");
  });
});

describe("the assignment's worked examples", () => {
  test.each([
    ["a spare, a 5, then the gutter", [6, 4, 5, ...times(17, 0)], 20],
    ["a strike, 7 and 2, then the gutter", [10, 7, 2, ...times(16, 0)], 28],
    ["three strikes, then the gutter", [10, 10, 10, ...times(14, 0)], 60],
    ["nothing but strikes", times(12, 10), 300],
  ])("%s", (_name, rolls, score) => {
    expect(state(after(rolls))).toEqual(over(score));
  });
});

test("a gutter ball is a ball, and ten pins after it are a spare", () => {
  expect(state(after([0]))).toEqual(playing(0, 1, 2));
  expect(state(after([0, 10, 2, 2]))).toEqual(playing(16, 3, 1));
});

test.each([
  [[], 4, true],
  [[4], 4, false],
  [[], 10, false],
  [inTenth(), 10, true],
  [inTenth(4), 6, true],
  [inTenth(4), 5, false],
  [inTenth(10, 10), 10, false],
])("after %j, rolling %i keeps the player on the lane: %s", (rolls, pins, again) => {
  expect(after(rolls).enregistreLancer(pins)).toBe(again);
});

test.each([-1, 0.5, 5])("the impossible count %d throws and changes nothing", (pins) => {
  const partie = after([6]);
  expect(() => partie.enregistreLancer(pins)).toThrow("Frame 1");
  expect(state(partie)).toEqual(playing(6, 1, 2));
});
