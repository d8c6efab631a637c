import { columnOf, FIELD_SIZE, rowOf, type Square } from "@recre/army";
import type { CSSProperties } from "react";

/** The side of a square in the board's drawings. */
const SIDE = 100;

/** The view box of a drawing that covers the board. */
export const BOARD_BOX = `0 0 ${FIELD_SIZE * SIDE} ${FIELD_SIZE * SIDE}`;

/** A square's place on screen, in squares from the top left. South is at the bottom. */
export function placeOf(square: Square): { readonly x: number; readonly y: number } {
  return { x: columnOf(square), y: FIELD_SIZE - 1 - rowOf(square) };
}

/** The middle of a square in the board's drawings, as SVG writes a point. */
export function centreOf(square: Square): string {
  const { x, y } = placeOf(square);
  return `${(x + 0.5) * SIDE} ${(y + 0.5) * SIDE}`;
}

/** The transform that puts a drawing's origin in the middle of a square. */
export function at(square: Square): string {
  return `translate(${centreOf(square)})`;
}

/** The direction from one square to another, in degrees clockwise from the right. */
export function heading(from: Square, to: Square): number {
  return (Math.atan2(placeOf(to).y - placeOf(from).y, placeOf(to).x - placeOf(from).x) * 180) / Math.PI;
}

/** Tells the style sheet where an element stands, and what it is aimed at. */
export function spot(
  square: Square,
  target = square,
): CSSProperties & Record<`--${string}`, number | string> {
  const { x, y } = placeOf(square);
  const aim = placeOf(target);
  return {
    "--x": x,
    "--y": y,
    "--dx": aim.x - x,
    "--dy": aim.y - y,
    "--heading": `${heading(square, target)}deg`,
  };
}
