import { FRAMES_PER_GAME } from "../rules/frame.js";
import { isNumber } from "./cells.js";
import { type BallDetail, type NamedRole, type Role, roleOf } from "./headers.js";

/** The columns of one ball, by what each tells. */
type BallColumns = Partial<Record<BallDetail, number>>;

/** Which columns of a table hold what, as its header says. Columns count from 0. */
export interface Layout {
  readonly header: readonly string[];
  /** How many headers were understood. */
  readonly known: number;
  /** The columns that may play each role, the surest first. */
  readonly named: ReadonlyMap<NamedRole, readonly number[]>;
  /** Some column says who bowled. */
  readonly namesPlayers: boolean;
  /** For each frame, its balls. Empty unless there is a column a ball. */
  readonly balls: readonly (readonly BallColumns[])[];
  readonly frames: readonly number[];
  /** Balls numbered through the game, whatever their frame. */
  readonly rolls: readonly number[];
  readonly series: readonly number[];
  /** The running total after the tenth frame. */
  readonly lastFrameScore: number | undefined;
}

/** Some sheets give the tenth frame's extra balls an eleventh and a twelfth frame. */
const MOST_FRAMES = FRAMES_PER_GAME + 2;

const WHO: readonly NamedRole[] = ["player", "firstName", "lastName", "team"];

/** The layout that a row announces, or null if it is not a header. */
export function layoutOf(row: readonly string[]): Layout | null {
  const header = row.map((cell) => cell.trim());
  const roles = header.map((cell) => (cell === "" ? null : roleOf(cell)));
  const numbered = (kind: Role["kind"]): number[] => numberedColumns(roles, kind);
  const named = namedColumns(roles);
  if (header[0] === "" && !named.has("player") && !named.has("lastName")) named.set("player", [0]);

  // Bare numbers are frames when they run to ten, and otherwise the games of a series.
  const bare = numbered("number");
  const hasOtherNumbers = header.filter(isNumber).length > bare.length;
  const frames = [numbered("frame"), bare].find(({ length }) => length >= FRAMES_PER_GAME) ?? [];
  const isBareSeries =
    bare.length > 1 && frames.length === 0 && header.some((_, at) => roles[at]?.kind === "named");
  const balls = ballColumns(roles);
  const layout = {
    header,
    known: roles.filter(Boolean).length,
    named,
    namesPlayers: WHO.some((role) => named.has(role)) || balls[0]?.[0]?.bowler !== undefined,
    balls,
    frames: frames.slice(0, MOST_FRAMES),
    rolls: numbered("roll").length >= FRAMES_PER_GAME ? numbered("roll") : [],
    series: isBareSeries ? bare : numbered("series"),
    lastFrameScore: numbered("frame-score")[FRAMES_PER_GAME - 1],
  };
  if (hasBallDetail(layout)) return layout;
  const holdsGames = layout.series.length > 0 || named.has("game") || named.has("total");
  const isSeveralLabels = header.filter(Boolean).length > 1 && !hasOtherNumbers && bare.length !== 1;
  return holdsGames && isSeveralLabels ? layout : null;
}

/** Whether a game is spread over columns of balls or frames. */
export function hasBallDetail({ balls, frames, rolls }: Layout): boolean {
  return balls.length + frames.length + rolls.length > 0;
}

function namedColumns(roles: readonly (Role | null)[]): Map<NamedRole, number[]> {
  const found = roles.flatMap((role, column) => (role?.kind === "named" ? [{ ...role, column }] : []));
  const named = new Map<NamedRole, number[]>();
  for (const { name, column } of found.sort((one, other) => one.rank - other.rank)) {
    named.set(name, [...(named.get(name) ?? []), column].slice(0, 5));
  }
  return named;
}

/** The columns numbered 1, 2, 3 and so on, up to the first number that is missing. */
function numberedColumns(roles: readonly (Role | null)[], kind: Role["kind"]): number[] {
  const byNumber = new Map<number, number>();
  roles.forEach((role, column) => {
    if (role?.kind === kind && "number" in role && !byNumber.has(role.number))
      byNumber.set(role.number, column);
  });
  const columns: number[] = [];
  for (let column = byNumber.get(1); column !== undefined; column = byNumber.get(columns.length + 1)) {
    columns.push(column);
  }
  return columns;
}

function ballColumns(roles: readonly (Role | null)[]): BallColumns[][] {
  const frames = Array.from({ length: MOST_FRAMES }, (): BallColumns[] => [{}, {}, {}]);
  roles.forEach((role, column) => {
    if (role?.kind !== "ball") return;
    const ball = frames[role.frame - 1]?.[role.ball - 1];
    if (ball) ball[role.detail] ??= column;
  });
  // With no other column for a ball, its "pins" can only be those that fell.
  const hasCounts = frames[0]?.[0]?.count !== undefined;
  const counted = frames
    .map((balls) => (hasCounts ? balls : balls.map(({ leave, ...rest }) => ({ ...rest, count: leave }))))
    .map((balls) => balls.filter(({ count }) => count !== undefined));
  const isWhole = counted.slice(0, FRAMES_PER_GAME).every((balls) => balls.length > 0);
  return isWhole ? counted.filter((balls) => balls.length > 0) : [];
}
