import { columnOf, FIELD_SIZE, rowOf, SQUARES, type Square } from "@recre/army";
import { type CSSProperties, createContext, useContext } from "react";

/** The side of a square in the board's drawings. */
const SIDE = 100;
const LAST = FIELD_SIZE - 1;

/** The view box of a drawing that covers the board. */
export const BOARD_BOX = `0 0 ${FIELD_SIZE * SIDE} ${FIELD_SIZE * SIDE}`;

/** A place on screen, in squares from the top left. */
interface Place {
  readonly x: number;
  readonly y: number;
}

/** Where things are on screen, for a player seated at one side of the board. */
interface View {
  /** The squares in reading order. */
  readonly rows: readonly (readonly Square[])[];
  readonly placeOf: (square: Square) => Place;
  /** The middle of a square in the board's drawings, as SVG writes a point. */
  readonly centreOf: (square: Square) => string;
  /** The transform that puts a drawing's origin in the middle of a square. */
  readonly at: (square: Square) => string;
  /** The direction from one square to another, in degrees clockwise from the right. */
  readonly heading: (from: Square, to: Square) => number;
  /** Tells the style sheet where an element stands, and what it is aimed at. */
  readonly spot: (square: Square, target?: Square) => CSSProperties & Record<`--${string}`, number | string>;
}

function viewOf(placeOf: View["placeOf"]): View {
  const rows = Array.from({ length: FIELD_SIZE }, (_, y) =>
    SQUARES.filter((square) => placeOf(square).y === y).sort((a, b) => placeOf(a).x - placeOf(b).x),
  );
  const centreOf: View["centreOf"] = (square) => {
    const { x, y } = placeOf(square);
    return `${(x + 0.5) * SIDE} ${(y + 0.5) * SIDE}`;
  };
  const heading: View["heading"] = (from, to) =>
    (Math.atan2(placeOf(to).y - placeOf(from).y, placeOf(to).x - placeOf(from).x) * 180) / Math.PI;
  const spot: View["spot"] = (square, target = square) => {
    const { x, y } = placeOf(square);
    const aim = placeOf(target);
    return {
      "--x": x,
      "--y": y,
      "--dx": aim.x - x,
      "--dy": aim.y - y,
      "--heading": `${heading(square, target)}deg`,
    };
  };
  return { rows, placeOf, centreOf, heading, spot, at: (square) => `translate(${centreOf(square)})` };
}

/** The board with either side at the bottom. */
export const VIEWS = {
  south: viewOf((square) => ({ x: columnOf(square), y: LAST - rowOf(square) })),
  north: viewOf((square) => ({ x: LAST - columnOf(square), y: rowOf(square) })),
} as const;

/** Gives a board's view to its layers. */
export const ViewContext = createContext(VIEWS.south);

/** The view of the board being drawn. */
export function useView(): View {
  return useContext(ViewContext);
}
