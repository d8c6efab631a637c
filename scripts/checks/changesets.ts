import readChangesets from "@changesets/read";
import { LIBRARIES, manifestOf } from "./workspace.js";

const CLI = "@recre/cli";

/**
 * The pending changesets that release a library without the command line. The command line bundles the
 * libraries, which Changesets does not see, so its users would never get the change.
 */
export async function changesetsForgettingCli(root: string): Promise<string[]> {
  const libraries = LIBRARIES.map((library) => manifestOf(library).name);
  return (await readChangesets(root))
    .filter(({ releases }) => {
      const names = releases.filter(({ type }) => type !== "none").map(({ name }) => name);
      return names.some((name) => libraries.includes(name)) && !names.includes(CLI);
    })
    .map(({ id }) => id);
}
