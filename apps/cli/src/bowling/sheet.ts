import { type Game, type Match, type SheetBox, scoreSheet } from "@recre/bowling";
import { textIn } from "@recre/bowling/text";
import type { Context } from "../shared/context.js";
import { paint } from "../shared/terminal/paint.js";
import { printable } from "../shared/terminal/printable.js";
import { fitTo } from "../shared/terminal/table.js";

/** One player's band of a score sheet. */
export interface Band {
  readonly name: string;
  /** Shown under the name. */
  readonly figure: string;
  readonly game: Game;
  readonly isOnLane?: boolean;
}

/** Nine frames of two boxes and one of three leave this much of 80 columns. */
const NAME_WIDTH = 14;
const frameWidth = (boxes: number): number => (boxes > 2 ? 9 : 5);

/** Draws games under one row of frame numbers, as on the screen above a lane. */
export function drawSheet(bands: readonly Band[]): string {
  const frames = bands[0] ? scoreSheet(bands[0].game) : [];
  const widths = [NAME_WIDTH, ...frames.map(({ boxes }) => frameWidth(boxes.length))];
  const rule = (left: string, middle: string, right: string): string =>
    paint.dim(left + widths.map((width) => "─".repeat(width)).join(middle) + right);
  const row = (cells: readonly string[]): string =>
    [
      "",
      ...widths.map((width, index) => fitTo(cells[index] ?? "", width, index === 0 ? "left" : "centre")),
      "",
    ].join(paint.dim("│"));

  return [
    rule("┌", "┬", "┐"),
    row(["", ...frames.map(({ number }) => paint.dim(String(number)))]),
    ...bands.flatMap((band) => [rule("├", "┼", "┤"), ...cellsOf(band).map(row)]),
    rule("└", "┴", "┘"),
  ].join("\n");
}

export function drawMatch(match: Match): string {
  const { turn } = match;
  return drawSheet(
    match.players.map((player) => {
      const { name, game, handicap, total } = player;
      const figure = handicap ? `${game.score}+${handicap}=${total}` : String(total);
      return { name, game, figure, isOnLane: player === turn?.player };
    }),
  );
}

/** A line for each frame begun, saying where its points come from. */
export function explainGame(context: Context, game: Game): string {
  const text = textIn(context.language);
  return game
    .explain()
    .filter(({ terms }) => terms.length > 0)
    .map(
      (points) =>
        `  ${text.terms.frame} ${String(points.frame).padEnd(2)}  ${text.explain(points, game.rules)}`,
    )
    .join("\n");
}

function cellsOf({ name, figure, game, isOnLane }: Band): string[][] {
  const frames = scoreSheet(game);
  const title = isOnLane ? paint.cyan(`▸${printable(name)}`) : ` ${printable(name)}`;
  return [
    [title, ...frames.map(({ boxes }) => drawBoxes(boxes))],
    [` ${paint.bold(figure)}`, ...frames.map(({ total }) => String(total ?? "").padStart(3))],
  ];
}

/** A split's brackets take the place of the spaces around its mark. */
function drawBoxes(boxes: readonly SheetBox[]): string {
  const drawn = boxes.map(({ mark, isSplit }) => (isSplit ? paint.red(`(${mark})`) : ` ${paintMark(mark)} `));
  return (boxes.length > 2 ? drawn : drawn.map((box, index) => (index === 0 ? box : box.slice(1)))).join("");
}

function paintMark(mark: string): string {
  if (mark === "X") return paint.green(mark);
  if (mark === "/") return paint.cyan(mark);
  return mark === "F" ? paint.red(mark) : mark.padEnd(1);
}
