// Tuned for speed: most games are written much as `formatGame` writes them, and need no scanning.
import { blankFrames, type Frame } from "../rules/frame.js";
import { Game } from "../rules/game.js";
import type { Rules } from "../rules/scoring.js";
import { markOf } from "./format.js";

/** A frame, and by character code the frames that one more mark makes of it. The rules grow this tree. */
interface Branch {
  readonly frame: Frame;
  readonly after: readonly (Branch | undefined)[];
}

const SPACE = " ".charCodeAt(0);
const trees = new Map<Rules, readonly Branch[]>();

function grow(frame: Frame): Branch {
  const after: Branch[] = [];
  for (let count = 0; frame.next && count <= frame.next.rack.count; count++) {
    const longer = frame.roll(count);
    const branch = grow(longer);
    for (const character of spellingsOfLastBall(longer)) after[character.charCodeAt(0)] = branch;
  }
  return { frame, after };
}

function spellingsOfLastBall({ balls, counts }: Frame): string {
  const mark = balls.slice(-1).map(markOf).join("");
  // What `10` means depends on the rest of the game, so it is left to the general reader.
  if (mark === "-" && counts[0] !== 1) return "-0";
  return mark + mark.toLowerCase();
}

/** Reads a game like `X 7/ 9- 81` by following its characters down the tree. Null for any other text. */
export function readWellWritten(text: string, rules: Rules): Game | null {
  const blanks = blankFrames(rules);
  let roots = trees.get(rules);
  if (!roots) {
    roots = blanks.map(grow);
    trees.set(rules, roots);
  }

  const frames = blanks.slice();
  let index = 0;
  let branch = roots[index];
  for (let at = 0; branch && at < text.length; at++) {
    const code = text.charCodeAt(at);
    branch = code === SPACE && !branch.frame.next ? roots[++index] : branch.after[code];
    if (branch) frames[index] = branch.frame;
  }
  return branch ? Game.fromFrames(frames, rules) : null;
}
