import { SPECIES } from "@recre/tamagoshi";
import { expect, test } from "vitest";
import { readOptions, variantOf } from "./options.js";

test.each([null, "six", { pets: 0 }, { pets: 51 }, { pets: 2.5, fun: 0, species: "yes" }])(
  "%j is read as the usual options",
  (stored) => {
    expect(readOptions(stored)).toEqual({ pets: 4, fun: true, species: false });
  },
);

test("stored options give the variant that they ask for", () => {
  const options = readOptions({ pets: 50, fun: false, species: true });
  expect(options.pets).toBe(50);
  expect(variantOf(options)).toEqual({ needs: ["energy"], lifetime: 10, species: SPECIES });
});
