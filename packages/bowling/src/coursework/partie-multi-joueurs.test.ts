import { expect, test } from "vitest";
import { refusal, times } from "../testing/games.js";
import { PartieMultiJoueurs } from "./partie-multi-joueurs.js";

test("each ball is announced, and each player scored", () => {
  const partie = new PartieMultiJoueurs();
  expect(partie.demarreNouvellePartie(["Ada", "Basile"])).toBe(
    "Prochain tir : joueur Ada, tour n° 1, boule n° 1",
  );
  expect([10, 7, 3].map((pins) => partie.enregistreLancer(pins))).toEqual([
    "Prochain tir : joueur Basile, tour n° 1, boule n° 1",
    "Prochain tir : joueur Basile, tour n° 1, boule n° 2",
    "Prochain tir : joueur Ada, tour n° 2, boule n° 1",
  ]);
  partie.enregistreLancer(4);
  expect([partie.scorePour("Ada"), partie.scorePour("Basile")]).toEqual([18, 10]);
});

test("the end is announced, and another game can start", () => {
  const partie = new PartieMultiJoueurs();
  partie.demarreNouvellePartie(["Ada", "Basile"]);
  expect(
    times(24, 10)
      .map((pins) => partie.enregistreLancer(pins))
      .at(-1),
  ).toBe("Partie terminée");
  expect(refusal(() => partie.enregistreLancer(0))).toEqual({ code: "game-over" });
  partie.demarreNouvellePartie(["Ada"]);
  expect(partie.scorePour("Ada")).toBe(0);
});

test("misuse throws, and a refused start keeps the game in progress", () => {
  const partie = new PartieMultiJoueurs();
  expect(refusal(() => partie.enregistreLancer(1)).code).toBe("not-started");
  partie.demarreNouvellePartie(["Ada"]);
  partie.enregistreLancer(3);
  expect(refusal(() => partie.demarreNouvellePartie([])).code).toBe("player-count");
  expect(refusal(() => partie.demarreNouvellePartie(["Ada", "Ada"])).code).toBe("duplicate-player");
  expect(refusal(() => partie.scorePour("Basile")).code).toBe("unknown-player");
  expect(partie.scorePour("Ada")).toBe(3);
});
