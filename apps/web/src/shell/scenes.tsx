import type { ReactNode } from "react";
import { Ball, Dwarf, Elf, Pet, Pin } from "../shared/art/characters.js";
import type { GameId } from "../shared/game-format.js";
import styles from "./scenes.module.css";

const CLOUD = "M0 0a9 9 0 0 1 4-17 13 13 0 0 1 25-3A10 10 0 0 1 36 0z";
const FIR = "M0-62 15-38H8l14 22H4V0h-8v-16h-18l14-22h-7z";

const lane = (
  <>
    <path d="M0 0h320v200H0z" fill="#ffb59f" stroke="none" />
    <path
      d="m205 14 14 44 40-30-14 46 52-2-42 30 44 28-88 40-98-36 42-34-38-34 48 6-8-46 32 32z"
      fill="var(--sun)"
      stroke="none"
    />
    <path d="M-4 148h328v56H-4z" fill="var(--wood)" />
    <path d="M0 165h60m70 0h190M0 183h190m40 0h90" stroke="#c9914c" strokeWidth="2" />
    <g className={styles.tumble}>
      <Pin transform="translate(256 142) rotate(32) scale(.8)" surprised />
    </g>
    <Pin transform="translate(160 152) rotate(-20) scale(.8)" surprised />
    <g className={styles.hop}>
      <Pin transform="translate(204 176) rotate(5) scale(1.3)" />
    </g>
    <path d="M16 132h26M6 148h30m-14 16h20" stroke="var(--white)" strokeWidth="5" />
    <g className={styles.roll}>
      <Ball transform="translate(90 184) scale(1.3)" />
    </g>
  </>
);

const meadow = (
  <>
    <path d="M0 0h320v200H0z" fill="#c5f0d9" stroke="none" />
    <g stroke="none">
      <circle cx="278" cy="42" r="22" fill="var(--sun)" />
      <path d={CLOUD} transform="translate(236 66) scale(1.1)" fill="var(--white)" />
      <path d="M0 140q60-50 140-10t180-14v90H0z" fill="#9be0bd" />
    </g>
    <path d="M-4 166q164-34 328 0v38H-4z" fill="#7fcf7a" />
    <path d="m22 188 3-7 3 7m196 4 3-7 3 7m68-6 3-7 3 7" strokeWidth="2" />
    <Pet transform="translate(62 172) rotate(-6) scale(.8)" colour="var(--pink)" />
    <Pet transform="translate(262 168) rotate(6) scale(.72)" colour="var(--sun)" />
    <path d="m234 149 9 8 9-6 9 8 10-6 8 7 9-6c-2 30-54 28-54-5z" fill="var(--white)" />
    <g className={styles.hop}>
      <Pet transform="translate(162 182) scale(1.32)" />
    </g>
    <g className={styles.tumble}>
      <path
        d="M44 34h34a12 12 0 0 1 12 12v18a12 12 0 0 1-12 12h-8l-8 11-4-11H44a12 12 0 0 1-12-12V46a12 12 0 0 1 12-12z"
        fill="var(--white)"
      />
      <path
        d="M61 50c-14-8-16 17-5 18l5-1 5 1c11-1 9-26-5-18q0-6 4-8"
        fill="var(--tomato)"
        strokeWidth="2.5"
      />
    </g>
  </>
);

const battlefield = (
  <>
    <path d="M0 0h320v200H0z" fill="#d3c9ff" stroke="none" />
    <g stroke="none">
      <path d="m-10 150 60-112 38 56 26-30 62 90z" fill="var(--plum)" />
      <path d="m50 38 18 27-11-3-8 9-6-9-8 4z" fill="var(--white)" />
      <path d={CLOUD} transform="translate(196 40)" fill="var(--white)" />
      <path d={FIR} transform="translate(296 152) scale(1.7)" fill="var(--plum)" />
      <path d={FIR} transform="translate(186 152) scale(.9)" fill="var(--plum)" />
    </g>
    <path d="M-4 148h328v56H-4z" fill="#a5db8c" />
    <path
      d="M10 150h50l-10 22H-8zm100 0h50v22h-55zm100 0h50l10 22h-55zM50 172h55l-7 28H37zm110 0h55l7 28h-62zm110 0h55v28h-42z"
      fill="#8ccb74"
      stroke="none"
    />
    <g className={styles.hop}>
      <Dwarf transform="translate(80 182) scale(1.22)" />
    </g>
    <g className={styles.tumble}>
      <Elf transform="translate(246 182) scale(1.3)" />
    </g>
    <path d="m160 30 6 11 13-3-5 12 10 8-13 3v13l-11-8-10 8-1-13-13-3 10-8-5-12 13 3z" fill="var(--sun)" />
    <path d="M160 46v8m0 6v.1" strokeWidth="3.5" />
  </>
);

const SCENES: Readonly<Record<GameId, ReactNode>> = { bowling: lane, tamagoshi: meadow, army: battlefield };

/** A game's picture on the home page. It comes alive when the link around it is pointed at. */
export function Scene({ game }: { readonly game: GameId }): ReactNode {
  return (
    <svg
      viewBox="0 0 320 200"
      className={`art ${styles.scene}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      {SCENES[game]}
    </svg>
  );
}
