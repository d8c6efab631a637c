import type { GameFormat } from "../shared/game-format.js";

/** How this game is stored and listed. */
export const format: GameFormat = {
  game: "bowling",
  toRecord: (saved) => saved,
  fromRecord: () => {
    throw new Error("This game cannot be opened here.");
  },
  summarize: ({ id }) => ({ finished: false, title: { en: id, fr: id }, detail: { en: "", fr: "" } }),
};
