import { BowlingError, type Match, parseFrame, parseRoll } from "@recre/bowling";
import { Fault } from "../shared/fault.js";

/** What an answer asks for: the match as it then stands, or something to read. */
export type Answer = Match | "help" | "explain";

const HELP = /^(\?|h|help|aide)$/i;
const EXPLAIN = /^(e|explain|expliquer)$/i;
const UNDO = /^(u|undo|a|annuler)$/i;
const LEFT = /^(?:l|left|r|reste)(?![a-z])([\d\s,-]*)$/i;
const FIX = /^(?:fix|c|corriger)(?:\s+(.*))?$/i;

/** Reads an answer in either language, and throws the reason if it is refused. */
export function interpret(answer: string, match: Match): Answer {
  if (HELP.test(answer)) return "help";
  if (EXPLAIN.test(answer)) return "explain";
  if (UNDO.test(answer)) return match.undo();

  const left = LEFT.exec(answer)?.[1];
  if (left !== undefined) return match.roll({ standing: pinsIn(left) });
  const fix = FIX.exec(answer);
  if (fix) return corrected(match, fix[1] ?? "");
  if (!match.turn) throw new BowlingError({ code: "game-over" });
  return match.roll(parseRoll(answer, match.turn.player.game));
}

function firstName(match: Match): string {
  return match.players[0]?.name ?? "";
}

function pinsIn(text: string): number[] {
  const pins = text.match(/\d+/g);
  if (pins) return pins.map(Number);
  throw new Fault("pins-missing", {
    en: "Name the pins still standing: left 7 10",
    fr: "Nommez les quilles encore debout : reste 7 10",
  });
}

/** `Ada 3 7/`. A name may hold spaces and digits, so it is looked for among the players. */
function corrected(match: Match, request: string): Match {
  const starts = (name: string): boolean =>
    request.normalize().toLowerCase().startsWith(`${name.toLowerCase()} `);
  const names = match.players.map(({ name }) => name).sort((one, other) => other.length - one.length);
  const named = names.find((name) => request.startsWith(`${name} `)) ?? names.find(starts);
  const name = named ?? (names.length === 1 ? firstName(match) : undefined);
  const [, frame, marks] = /^\s*(\d+)\s+(.+)$/.exec(request.normalize().slice(named?.length ?? 0)) ?? [];
  if (name === undefined || marks === undefined) {
    throw new Fault("correction-incomplete", {
      en: `Give a player, a frame and its balls: fix ${firstName(match)} 3 7/`,
      fr: `Indiquez un joueur, un tour et ses boules : corriger ${firstName(match)} 3 7/`,
    });
  }
  return match.correct(name, Number(frame), parseFrame(marks, Number(frame), match.rules));
}
