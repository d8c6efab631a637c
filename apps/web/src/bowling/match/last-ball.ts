import type { Ball, Match } from "@recre/bowling";

/** A ball, and who rolled it. */
export interface RolledBall {
  readonly name: string;
  readonly ball: Ball;
}

/** The ball that a match's last move added, unless there was no move or it was a correction. */
export function lastBall(match: Match): RolledBall | undefined {
  const move = match.moves.at(-1);
  if (move === undefined || (typeof move === "object" && "rolls" in move)) return undefined;
  const name = match.undo().turn?.player.name;
  const ball = name && match.player(name).game.balls.at(-1);
  return ball ? { name, ball } : undefined;
}
