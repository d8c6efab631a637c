import { expect, test } from "vitest";
import { readLineup, remembering, seating } from "./lineup.js";

test.each([null, 7, { seats: "Ana", rules: "candlepin", regulars: [3] }])(
  "%j gives one blank seat",
  (stored) => {
    expect(readLineup(stored)).toEqual({
      seats: [{ key: 0, name: "" }],
      rules: "traditional",
      withHandicaps: false,
      regulars: [],
    });
  },
);

test("names are remembered once each, latest first", () => {
  const lineup = readLineup({ seats: [{ name: " Bob " }, { name: "" }], regulars: ["Ana", "Bob"] });
  expect(remembering(lineup).regulars).toEqual(["Bob", "Ana"]);
});

test("a name takes the blank seat before a new one", () => {
  const seats = seating(seating([{ key: 0, name: "" }], "Ana"), "Bob");
  expect(seating(seats).map(({ name }) => name)).toEqual(["Ana", "Bob", ""]);
});
