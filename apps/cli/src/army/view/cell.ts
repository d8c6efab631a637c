import { columnOf, rowOf, type Side, type Square, type Terrain } from "@recre/army";
import { fitTo } from "../../shared/terminal/table.js";

/** A unit as it is drawn: two short lines. */
export interface Token {
  readonly side: Side;
  readonly acted: boolean;
  readonly top: string;
  readonly bottom: string;
}

/** All that one square shows. Each thing has a sign as well as a colour. */
export interface Cell {
  readonly square: Square;
  readonly terrain: Terrain;
  readonly mist?: "now" | "next";
  readonly token?: Token;
  readonly mark?: keyof typeof MARKS;
  readonly hasCursor: boolean;
  readonly isThreatened: boolean;
}

export const CELL_WIDTH = 6;
const INNER_WIDTH = CELL_WIDTH - 2;

// Colours are from the 256-colour palette, and set in pairs so that they suit a light terminal too.
const GROUNDS = {
  open: { sign: " ", top: "", bottom: " ·", ink: 242, paper: 235 },
  forest: { sign: "♣", top: "", bottom: "♣♣♣♣", ink: 77, paper: 22 },
  hill: { sign: "^", top: "", bottom: "^^^^", ink: 222, paper: 94 },
  rock: { sign: "█", top: "▄██▄", bottom: "████", ink: 246, paper: 235 },
} as const;
const MARKS = {
  destination: { sign: " o", paper: 24 },
  vantage: { sign: " x", paper: 30 },
  origin: { sign: " ∘", paper: 240 },
  actor: { sign: "", paper: 240 },
  target: { sign: " ∘", paper: 130 },
} as const;
const TOKEN_PAPERS = { south: { ready: 26, acted: 17 }, north: { ready: 160, acted: 52 } } as const;
const INKS = { bright: 231, faded: 248, mist: 146, alert: 226 } as const;
const LIGHT_SQUARE = 237;

export const SIGNS = {
  forest: GROUNDS.forest.sign,
  hill: GROUNDS.hill.sign,
  rock: GROUNDS.rock.sign,
  mist: "░",
  nextMist: "~",
  threat: "!",
  destination: MARKS.destination.sign.trim(),
  vantage: MARKS.vantage.sign.trim(),
} as const;

/** The two lines of a square: its content, between margins that keep showing what a unit would hide. */
export function drawCell(cell: Cell): [string, string] {
  const paper = paperOf(cell);
  const [topLeft, topRight, bottomLeft, bottomRight] = margins(cell, paper);
  const [top, bottom] = cell.token ? drawToken(cell.token) : drawGround(cell, paper);
  return [topLeft + top + topRight, bottomLeft + bottom + bottomRight];
}

function paperOf({ square, terrain, mark }: Cell): number {
  if (mark) return MARKS[mark].paper;
  const isLight = (columnOf(square) + rowOf(square)) % 2 === 1;
  return isLight && (terrain === "open" || terrain === "rock") ? LIGHT_SQUARE : GROUNDS[terrain].paper;
}

function margins(cell: Cell, paper: number): [string, string, string, string] {
  const alert = (sign: string): string => tint(sign, INKS.alert, paper);
  const threat = cell.isThreatened ? alert(SIGNS.threat) : undefined;
  if (cell.hasCursor) return [alert("┏"), alert("┓"), alert("┗"), threat ?? alert("┛")];
  const { sign, ink } = GROUNDS[cell.terrain];
  const edge = tint(cell.mist === "now" ? SIGNS.mist : " ", INKS.mist, paper);
  return [
    cell.mist === "next" ? tint(SIGNS.nextMist, INKS.mist, paper) : edge,
    edge,
    cell.token && cell.terrain !== "open" ? tint(sign, ink, paper) : edge,
    threat ?? edge,
  ];
}

function drawToken({ side, acted, top, bottom }: Token): [string, string] {
  const paper = TOKEN_PAPERS[side][acted ? "acted" : "ready"];
  const line = (text: string): string =>
    tint(fitTo(text, INNER_WIDTH), acted ? INKS.faded : INKS.bright, paper);
  return [line(top), line(bottom)];
}

function drawGround({ terrain, mark, mist }: Cell, paper: number): [string, string] {
  const { top, bottom, ink } = GROUNDS[terrain];
  const line = (text: string, colour: number): string =>
    mist === "now" && (text === "" || text === GROUNDS.open.bottom)
      ? tint(SIGNS.mist.repeat(INNER_WIDTH), INKS.mist, paper)
      : tint(text.padEnd(INNER_WIDTH), colour, paper);
  return [mark ? line(MARKS[mark].sign, INKS.bright) : line(top, ink), line(bottom, ink)];
}

function tint(text: string, ink: number, paper: number): string {
  return `\x1b[38;5;${ink};48;5;${paper}m${text}\x1b[39;49m`;
}
