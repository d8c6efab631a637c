import { expect, test } from "vitest";
import { pickLanguage } from "./language.js";

test.each([
  [["fr-CA", "en"], "fr"],
  [["de", "FR"], "fr"],
  [["en-US", "fr"], "en"],
  [["fry"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});
