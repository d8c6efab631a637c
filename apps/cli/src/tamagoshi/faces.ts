import type { GameEvent, KnownPet, Mood, Need } from "@recre/tamagoshi";
import { paint } from "../shared/terminal/paint.js";

type Look = Mood | "knocked-out" | "survived" | "refused" | Need;

const LOOKS: Readonly<Record<Look, readonly [features: string, colour: (text: string) => string]>> = {
  happy: ["^_^", paint.green],
  hungry: ["°O°", paint.yellow],
  bored: ["-_-", paint.blue],
  "hungry-and-bored": ["T_T", paint.red],
  energy: ["^w^", paint.green],
  fun: ["^o^", paint.green],
  refused: [">_<", paint.magenta],
  "knocked-out": ["x_x", paint.red],
  survived: ["*u*", paint.cyan],
};

/** Each pet keeps one outline all game. */
const OUTLINES = ["(…)", "[…]", "{…}", "<…>", "d…b", "/…\\"];

function face(pet: number, look: Look): string {
  const [features, colour] = LOOKS[look];
  return colour((OUTLINES[pet % OUTLINES.length] ?? "…").replace("…", features));
}

export function faceOf({ index, fate, mood }: KnownPet): string {
  return face(index, fate === "living" ? mood : fate);
}

export function faceDuring(event: GameEvent): string {
  return face(event.pet, event.type === "received" ? event.need : event.type);
}
