import { expect, test } from "vitest";
import { declarationsIn, unknownNames } from "./diagrams.js";
import { sourceProgram } from "./programs.js";
import { codeBlocks, LIBRARIES, read } from "./workspace.js";

test.each(LIBRARIES)("the class diagrams of %s name only what exists", (library) => {
  const diagrams = codeBlocks(read("doc/diagrams", `${library}.md`), "mermaid");
  // The design page ends on our own classes. Its other diagrams show designs that we did not build.
  if (library === "army") diagrams.push(codeBlocks(read("doc/army-design.md"), "mermaid").at(-1));
  const declarations = declarationsIn(sourceProgram(library));
  expect(diagrams).not.toEqual([]);
  expect(diagrams.flatMap((diagram) => unknownNames(diagram, declarations))).toEqual([]);
});

test("the workspace diagram names the packages and apps, and no other", () => {
  const named = codeBlocks(read("doc/architecture.md"), "mermaid")
    .join()
    .match(/@recre\/\w+/g);
  expect(new Set(named)).toEqual(new Set([...LIBRARIES, "cli", "web"].map((name) => `@recre/${name}`)));
});

test("the check catches a class, a member, a member's type and a relation that do not exist", () => {
  const diagram = `classDiagram
    class Game {
      <<immutable>>
      +score number
      +roll(pins) Lane
      -cheat()
    }
    Game : +hurry()
    class Alley
    Game "1" *-- "10" Shoe : wears`;
  const declarations = new Map([["Game", new Set(["score", "roll"])]]);
  expect(unknownNames(diagram, declarations)).toEqual(["Lane", "Alley", "Shoe", "Game.cheat", "Game.hurry"]);
});
