import type { Problem } from "../errors.js";
import { excerpt } from "./excerpt.js";

const quote = (text: string): string => `"${excerpt(text)}"`;

export function problemsInEnglish(problem: Problem): string {
  switch (problem.code) {
    case "invalid-count":
      return `Frame ${problem.frame}: ${quote(problem.count)} is not a pin count. Write a whole number from 0 to 10.`;
    case "too-many-pins":
      return `Frame ${problem.frame}: ${problem.count} pins cannot fall with only ${problem.standing} standing. Write ${problem.standing} at most.`;
    case "invalid-pins":
      return `Frame ${problem.frame}: name each standing pin once, by its number from 1 to 10.`;
    case "pin-not-standing":
      return `Frame ${problem.frame}: pin ${problem.pin} was already down, so it cannot be left standing.`;
    case "too-many-standing":
      return `Frame ${problem.frame}: ${problem.count} pins cannot be left with only ${problem.standing} standing before the ball.`;
    case "impossible-split":
      return `Frame ${problem.frame}: only a first ball of 2 to 8 pins can leave a split. Write the count alone.`;
    case "frame-over":
      return `Frame ${problem.frame} has a ball too many. Remove it, or separate it from this frame.`;
    case "frame-unfinished":
      return `Frame ${problem.frame} lacks a ball. Write the whole frame, with - for a miss.`;
    case "frame-not-played":
      return `Frame ${problem.frame} has not been played, so it cannot be corrected.`;
    case "game-over":
      return "The game is over: no ball can follow frame 10.";
    case "unknown-rules":
      return `${quote(problem.rules)} is not a scoring system. Choose from: ${problem.known.join(", ")}.`;
    case "player-count":
      return `A match takes 1 to ${problem.max} players, not ${problem.count}.`;
    case "blank-name":
      return "A name cannot be blank.";
    case "name-too-long":
      return `A name has at most ${problem.max} characters.`;
    case "duplicate-player":
      return `Two players are called ${quote(problem.name)}. Give each a different name.`;
    case "unknown-player":
      return `No player is called ${quote(problem.name)}.`;
    case "invalid-handicap":
      return `A handicap is a whole number from 0 to ${problem.max}.`;
    case "nothing-to-undo":
      return "There is nothing to undo.";
    case "not-started":
      return "No game has been started.";
    case "unknown-mark":
      return `Frame ${problem.frame}: ${quote(problem.text)} is not a mark. Write X, /, -, F, a digit, or (8) for a split.`;
    case "wrong-mark":
      return `Frame ${problem.frame}: clearing the pins with a second ball is a spare. Write ${problem.expected}, not ${problem.written}.`;
    case "spare-on-first-ball":
      return `Frame ${problem.frame}: a first ball cannot be a spare. Write X for a strike, or the count before the /.`;
    case "ambiguous-ten":
      return `Frame ${problem.frame}: 10 may be a strike, or 1 and a miss. Write X or 1-.`;
    case "no-tap-nine":
      return `Frame ${problem.frame}: in no-tap, nine on a first ball is a strike and has no second ball. Write X.`;
    case "not-one-ball":
      return `Frame ${problem.frame}: ${quote(problem.text)} is not one ball. Write a count from 0 to 10, X, /, - or F.`;
    case "invalid-handicap-formula":
      return `A handicap needs a whole basis from 0 to ${problem.maxBasis} and a whole percentage from 0 to 100.`;
    case "file-empty":
      return "The file is empty.";
    case "file-binary":
      return "This is not a score file. Save it as text, CSV, TSV or xlsx.";
    case "file-too-large":
      return `A score file holds at most ${problem.maxMebibytes} MiB (a workbook: once unpacked). Split it into several files.`;
    case "line-too-long":
      return `This is not a score file: a line has more than ${problem.max} characters.`;
    case "no-games":
      return "No game found. Expected a game a line (Ada: X 7/ 9- …), or a table with a header that names a score, a game, frames (Frame 1) or balls (Frame1Ball1).";
    case "too-many-problems":
      return `Reading stopped here, after ${problem.max} bad rows.`;
    case "too-many-games":
      return `Reading stopped here, after ${problem.max} games. Split the file into several.`;
    case "rows-not-games":
      return "The rows of this table are frames or sums of games, and were not read. Give each game a row or a cell.";
    case "unclosed-quote":
      return "A quotation mark is opened and not closed properly.";
    case "missing-score":
      return "This row has neither balls nor a score.";
    case "invalid-total":
      return `${quote(problem.text)} is not a score. Write a whole number from 0 to ${problem.max}.`;
    case "total-mismatch":
      return `The recorded total is ${problem.recorded}, but what was bowled adds up to ${problem.computed}, which is kept.`;
    case "cell-is-date":
      return `Frame ${problem.frame}: a spreadsheet has turned this cell into a date (${excerpt(problem.text)}). Format it as text and type it again.`;
    case "record-other-format":
      return "This is not a saved bowling game.";
    case "record-later-version":
      return `This game was saved by a later release (format version ${problem.version}). Update to open it.`;
    case "record-malformed":
      return `The saved game is damaged: ${quote(problem.field)} is missing or invalid.`;
    case "record-illegal":
      return `The saved game breaks the rules ${problem.move === null ? "in its set-up" : `at move ${problem.move}`}. ${problemsInEnglish(problem.cause)}`;
  }
}
