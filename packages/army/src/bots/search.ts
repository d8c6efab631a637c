import { advance, type Battle } from "../rules/battle.js";
import { listOrders, type Order } from "../rules/legality.js";
import type { Side } from "../rules/square.js";

/** How hard a bot thinks. */
export interface Effort {
  /** The most unit turns that it looks ahead. */
  readonly depth: number;
  /** How many of its own best-looking actions it looks into. */
  readonly candidates: number;
  /** How many it follows in each later position. */
  readonly beam: number;
  /** It stops once it has made this many positions. */
  readonly positions: number;
  readonly evaluate: (battle: Battle, side: Side) => number;
}

interface Line {
  readonly order: Order;
  readonly battle: Battle;
  score: number;
}

/** Alpha-beta over the ordinary rules. */
export class Search {
  private readonly effort: Effort;
  private positionsLeft: number;

  constructor(effort: Effort) {
    this.effort = effort;
    this.positionsLeft = effort.positions;
  }

  /** The best of these orders. Among equals, the first. */
  best(battle: Battle, orders: readonly Order[]): Order | undefined {
    const lines = this.promising(battle, orders, this.effort.candidates);
    for (let depth = 1; depth < this.effort.depth; depth++) {
      let alpha = -Infinity;
      for (const line of [...lines]) {
        const score = this.scoreFor(battle.turn, line.battle, depth, alpha, Infinity);
        if (this.positionsLeft <= 0) return lines[0]?.order;
        if (score <= alpha) continue;
        alpha = score;
        lines.unshift(...lines.splice(lines.indexOf(line), 1));
      }
    }
    return lines[0]?.order;
  }

  private scoreFor(side: Side, battle: Battle, depth: number, alpha: number, beta: number): number {
    if (battle.winner !== null) return this.effort.evaluate(battle, side) * (1 + depth);
    // The same side often plays twice running, so the score turns over only when the turn does.
    return battle.turn === side
      ? this.score(battle, depth, alpha, beta)
      : -this.score(battle, depth, -beta, -alpha);
  }

  private score(battle: Battle, depth: number, alpha: number, beta: number): number {
    let best = -Infinity;
    if (depth === 1) {
      for (const order of listOrders(battle)) {
        best = Math.max(best, this.follow(battle, order).score);
        if (best >= beta) break;
      }
      return best;
    }
    for (const line of this.promising(battle, listOrders(battle), this.effort.beam)) {
      best = Math.max(best, this.scoreFor(battle.turn, line.battle, depth - 1, Math.max(alpha, best), beta));
      if (best >= beta || this.positionsLeft <= 0) break;
    }
    return best;
  }

  private promising(battle: Battle, orders: readonly Order[], count: number): Line[] {
    return orders
      .map((order) => this.follow(battle, order))
      .sort((a, b) => b.score - a.score)
      .slice(0, count);
  }

  private follow(before: Battle, order: Order): Line {
    this.positionsLeft--;
    const battle = advance(before, order);
    return { order, battle, score: this.effort.evaluate(battle, before.turn) };
  }
}
