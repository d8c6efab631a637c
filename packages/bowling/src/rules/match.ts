import { BowlingError } from "../errors.js";
import type { NextBall, Roll } from "./ball.js";
import type { Game } from "./game.js";
import { type Entrant, Player, tidyName } from "./player.js";
import type { Rules } from "./scoring.js";

/** The most players in a match. */
export const MAX_PLAYERS = 12;

/** New rolls for one frame that a player has already begun. */
export interface Correction {
  /** The player's name. */
  readonly player: string;
  /** The frame, from 1 to 10. */
  readonly frame: number;
  /** What the frame should hold. */
  readonly rolls: readonly Roll[];
}

/** One step of a match: the next ball, or a correction. */
export type Move = Roll | Correction;

/** Who rolls next, and at what. */
export interface Turn extends NextBall {
  /** The player on the lane. */
  readonly player: Player;
}

/** Players who take turns, a frame each. It never changes: each move gives a new match. */
export class Match {
  private constructor(
    /** The scoring system. */
    readonly rules: Rules,
    /** The players, in playing order. */
    readonly players: readonly Player[],
    /** The move that led here and the match before it, or null at the start. */
    private readonly last: { readonly move: Move; readonly before: Match } | null,
  ) {}

  /** A match of 1 to 12 players with different names, before its first ball. */
  static start(entrants: readonly Entrant[], rules: Rules = "traditional"): Match {
    if (entrants.length < 1 || entrants.length > MAX_PLAYERS) {
      throw new BowlingError({ code: "player-count", count: entrants.length, max: MAX_PLAYERS });
    }
    const players = entrants.map((entrant) => Player.enter(entrant, rules));
    const names = players.map((player) => player.name);
    const repeated = names.find((name, index) => names.indexOf(name) < index);
    if (repeated) throw new BowlingError({ code: "duplicate-player", name: repeated });
    return new Match(rules, players, null);
  }

  /** The next ball belongs to the first player in the earliest frame. Null once the match is over. */
  get turn(): Turn | null {
    let turn: Turn | null = null;
    for (const player of this.players) {
      const { next } = player.game;
      if (next && (!turn || next.frame < turn.frame)) turn = { ...next, player };
    }
    return turn;
  }

  /** Every player has finished. */
  get isComplete(): boolean {
    return this.turn === null;
  }

  /** The players with the highest total, handicap included: the winners, once the match is over. */
  get leaders(): Player[] {
    const best = Math.max(...this.players.map((player) => player.total));
    return this.players.filter((player) => player.total === best);
  }

  /** Every move since the start, in order. */
  get moves(): Move[] {
    const moves: Move[] = [];
    for (let { last } = this; last; last = last.before.last) moves.push(last.move);
    return moves.reverse();
  }

  /** The match at its start, then after each move: the steps of a replay. */
  get history(): Match[] {
    const history: Match[] = [this];
    for (let { last } = this; last; last = last.before.last) history.push(last.before);
    return history.reverse();
  }

  /** The player of that name. Throws if there is none. */
  player(name: string): Player {
    const found = this.players.find((player) => player.name === tidyName(name));
    if (!found) throw new BowlingError({ code: "unknown-player", name });
    return found;
  }

  /** The match after the player on the lane has rolled. */
  roll(roll: Roll): Match {
    const { turn } = this;
    if (!turn) throw new BowlingError({ code: "game-over" });
    return this.#after(roll, turn.player, turn.player.game.roll(roll));
  }

  /** The match with one frame of one player replaced, as by `Game.correct`. */
  correct(name: string, frame: number, rolls: readonly Roll[]): Match {
    const player = this.player(name);
    return this.#after({ player: player.name, frame, rolls }, player, player.game.correct(frame, rolls));
  }

  /** The match after a move of either kind, which is how a match is replayed. */
  play(move: Move): Match {
    const isCorrection = typeof move === "object" && "rolls" in move;
    return isCorrection ? this.correct(move.player, move.frame, move.rolls) : this.roll(move);
  }

  /** The match before its last ball or correction. */
  undo(): Match {
    if (!this.last) throw new BowlingError({ code: "nothing-to-undo" });
    return this.last.before;
  }

  #after(move: Move, mover: Player, game: Game): Match {
    const players = this.players.map((player) => (player === mover ? player.with(game) : player));
    return new Match(this.rules, players, { move, before: this });
  }
}
