import { FRAMES_PER_GAME } from "../rules/frame.js";
import { isNumber, valueIn } from "./cells.js";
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
  /** Each row is a frame, or a sum of games: its score must not pass for a game's. */
  readonly rowsAreNotGames: boolean;
}

/** Some sheets give the tenth frame's extra balls an eleventh and a twelfth frame. */
const MOST_FRAMES = FRAMES_PER_GAME + 2;

const WHO: readonly NamedRole[] = ["player", "firstName", "lastName", "team"];

/** The layout that a row announces, or null if it is not a header. */
export function layoutOf(row: readonly string[]): Layout | null {
  const header = row.map((cell) => cell.trim());
  const roles = header.map((cell) => (cell === "" ? null : roleOf(valueIn(cell))));
  const numbered = (kind: Role["kind"]): number[] => numberedColumns(roles, kind);
  const named = namedColumns(roles);
  if (header[0] === "" && !named.has("player") && !named.has("lastName")) named.set("player", [0]);

  // Bare numbers are frames when they run to ten, and otherwise the games of a series.
  const bare = numbered("number");
  const hasOtherNumbers = header.filter(isNumber).length > bare.length;
  const frames = [numbered("frame"), bare].find(({ length }) => length >= FRAMES_PER_GAME) ?? [];
  const isBareSeries =
    bare.length > 1 && frames.length === 0 && header.some((_, at) => roles[at]?.kind === "named");
  const balls = mergedColumns(header, frames) ?? ballColumns(roles);
  const series = isBareSeries ? bare : seriesColumns(roles);
  // In French a "tour" may be a round of a tournament, but not beside its balls.
  const isByFrame =
    named.has("frameNumber") || (header.some((cell) => /^tour$/i.test(cell)) && numbered("roll").length > 0);
  const isStandings = named.has("gameCount") && named.has("average");
  const layout = {
    header,
    known: roles.filter(Boolean).length,
    named,
    namesPlayers: WHO.some((role) => named.has(role)) || balls[0]?.[0]?.bowler !== undefined,
    balls,
    frames: frames.slice(0, MOST_FRAMES),
    rolls: numbered("roll").length >= FRAMES_PER_GAME ? numbered("roll") : [],
    series,
    lastFrameScore: numbered("frame-score")[FRAMES_PER_GAME - 1],
    rowsAreNotGames: false,
  };
  if (hasBallDetail(layout)) return layout;
  const holdsGames = series.length > 0 || named.has("game") || named.has("total");
  const isSeveralLabels = header.filter(Boolean).length > 1 && !hasOtherNumbers && bare.length !== 1;
  const rowsAreNotGames = series.length === 0 && (isByFrame || (isStandings && !named.has("game")));
  const holdsScores = holdsGames || (isByFrame && numbered("roll").length > 0);
  return holdsScores && isSeveralLabels ? { ...layout, rowsAreNotGames } : null;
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
function numberedColumns(roles: readonly (Role | null)[], kind: Role["kind"], first = 1): number[] {
  const byNumber = new Map<number, number>();
  roles.forEach((role, column) => {
    if (role?.kind === kind && "number" in role && !byNumber.has(role.number))
      byNumber.set(role.number, column);
  });
  const columns: number[] = [];
  for (
    let column = byNumber.get(first);
    column !== undefined;
    column = byNumber.get(first + columns.length)
  ) {
    columns.push(column);
  }
  return columns;
}

/** The second block of a tournament starts at game 4. */
function seriesColumns(roles: readonly (Role | null)[]): number[] {
  const numbers = roles.flatMap((role) => (role?.kind === "series" ? [role.number] : []));
  const first = numbers.length > 1 && !numbers.includes(1) ? numbers[0] : 1;
  return numberedColumns(roles, "series", first);
}

/** As on a paper sheet, each frame's title may span a box for each of its balls. */
function mergedColumns(header: readonly string[], frames: readonly number[]): BallColumns[][] | null {
  const isUntitled = (column: number): boolean => !header[column];
  if (frames.length !== FRAMES_PER_GAME || !frames.every((column) => isUntitled(column + 1))) return null;
  return frames.map((column, index) => {
    const hasThirdBox = index === FRAMES_PER_GAME - 1 && isUntitled(column + 2);
    return (hasThirdBox ? [0, 1, 2] : [0, 1]).map((box) => ({ count: column + box }));
  });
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
