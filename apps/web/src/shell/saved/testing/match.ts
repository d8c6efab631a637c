import { Match } from "@recre/bowling";
import { toRecord } from "@recre/bowling/record";

/** The record of a bowling match for one player, whose balls are not checked. */
export function match(id: string, moves: readonly number[]): object {
  return { ...toRecord({ id, startedAt: "2026-03-14T15:09:26.000Z", match: Match.start(["Ana"]) }), moves };
}
