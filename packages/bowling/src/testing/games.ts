import { problemOf } from "../errors.js";
import type { Roll } from "../rules/ball.js";

export const times = <T>(count: number, ...items: T[]): T[] =>
  Array.from({ length: count }, () => items).flat();

/** Nine empty frames, then these balls. */
export const inTenth = (...rolls: Roll[]) => [...times<Roll>(18, 0), ...rolls];

/** The problem that an action is refused with, or null if it is accepted. */
export function refusal(action: () => unknown) {
  try {
    action();
    return null;
  } catch (error) {
    return problemOf(error);
  }
}
