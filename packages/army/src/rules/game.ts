import { standardContent } from "../content/standard.js";
import { ArmyError } from "../errors.js";
import type { Action } from "./action.js";
import { Battle, type Outcome } from "./battle.js";
import type { Content, Recruit } from "./content.js";
import { Field } from "./field.js";
import { Roster } from "./recruiting.js";
import { type Army, checkLevel, lineUp, muster, type Player, type SetUp } from "./set-up.js";
import type { Soldier } from "./soldier.js";
import { SIDES, type Side } from "./square.js";

/** The choices for one side of a new game. */
export interface SideOptions {
  /** By default a human plays south, and the `normal` bot north. */
  readonly player?: Player;
  /** A people's id. By default, the first people that the other side has not chosen. */
  readonly people?: string;
  /** By default, the people's ready-made army. */
  readonly army?: readonly Recruit[] | "ready-made" | "random";
}

/** The choices for a new game. */
export interface GameOptions {
  /** Any whole number. It gives the field, the names, the heights and weights, and the bots' choices. */
  readonly seed: number;
  /** The standard content by default. Other content comes from `extendContent`. */
  readonly content?: Content;
  readonly south?: SideOptions;
  readonly north?: SideOptions;
  /** The side that plays first: south by default. */
  readonly opener?: Side;
  /** Drawn from the seed by default. */
  readonly field?: Field;
}

/** One action of a game, with the battle on either side of it. */
export interface Step extends Outcome {
  /** The battle in which the action was chosen. */
  readonly before: Battle;
}

/** A battle with its history. It is immutable: playing or undoing gives a new game. */
export class Game {
  /** The battle as it stands. */
  readonly battle: Battle;
  /** The actions so far, oldest first. */
  readonly steps: readonly Step[];

  private constructor(battle: Battle, steps: readonly Step[]) {
    this.battle = battle;
    this.steps = steps;
  }

  /** A new game. The same options always give the same one. */
  static start(options: GameOptions): Game {
    const { seed, content = standardContent, opener = "south", field = Field.random(seed) } = options;
    if (!SIDES.includes(opener)) throw new ArmyError({ code: "not-one-of", options: SIDES.join(", ") });
    const raise = (side: SideOptions, rival: string | undefined, taken: readonly Soldier[]): Army => {
      const { player = "human", people = otherPeople(content, rival), army = "ready-made" } = side;
      const roster = rosterOf(content, people, army, seed);
      return {
        player: player === "human" ? player : checkLevel(player),
        people: roster.people,
        soldiers: muster(content, roster, seed, taken),
      };
    };
    const south = raise({ ...options.south }, options.north?.people, []);
    const north = raise(
      { ...options.north, player: options.north?.player ?? "normal" },
      south.people.id,
      south.soldiers,
    );
    return Game.fromSetUp({ seed, content, field, armies: { south, north }, opener });
  }

  /** A game at its start. `Game.fromSetUp(game.setUp)` fights the same battle again. */
  static fromSetUp(setUp: SetUp): Game {
    const position = { units: lineUp(setUp), round: 1, turn: setUp.opener, turnsPlayed: 0, winner: null };
    return new Game(new Battle(setUp, position), []);
  }

  /** What was settled before the first action. */
  get setUp(): SetUp {
    return this.battle.setUp;
  }

  /** Who is to play, or null once the battle is over. */
  get player(): Player | null {
    return this.battle.winner === null ? playerOf(this.battle) : null;
  }

  /** Whether a human has played an action that can be taken back. */
  get canUndo(): boolean {
    return this.steps.some(isByHuman);
  }

  /** The game after an action, given as an object or in short form. Its last step says what happened. */
  play(action: Action | string): Game {
    const outcome = this.battle.play(action);
    return new Game(outcome.battle, [...this.steps, { ...outcome, before: this.battle }]);
  }

  /** The game as it was before a human's last action. The bot's replies are taken back with it. */
  undo(): Game {
    const step = this.steps.findLast(isByHuman);
    if (step === undefined) throw new ArmyError({ code: "nothing-to-undo" });
    return new Game(step.before, this.steps.slice(0, step.before.turnsPlayed));
  }
}

function playerOf({ setUp, turn }: Battle): Player {
  return setUp.armies[turn].player;
}

function isByHuman(step: Step): boolean {
  return playerOf(step.before) === "human";
}

function otherPeople({ peoples }: Content, rival: string | undefined): string {
  return peoples.find(({ id }) => id !== rival)?.id ?? String(rival);
}

function rosterOf(
  content: Content,
  people: string,
  army: Required<SideOptions>["army"],
  seed: number,
): Roster {
  if (army === "ready-made") return Roster.readyMade(content, people);
  return army === "random" ? Roster.random(content, people, seed) : Roster.of(content, people, army);
}
