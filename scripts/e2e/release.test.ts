import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commit, copyRepository, newProject, PNPM, run, scratchFolder } from "./outside.js";
import { startRegistry } from "./registry.js";

const scratch = scratchFolder();
const copy = join(scratch, "copy");
const FOLDERS = {
  bowling: "packages/bowling",
  tamagoshi: "packages/tamagoshi",
  army: "packages/army",
  cli: "apps/cli",
};

const versionOf = (name) =>
  JSON.parse(readFileSync(join(copy, FOLDERS[name], "package.json"), "utf8")).version;
const nextPatch = (version) => version.replace(/\d+$/, (patch) => Number(patch) + 1);

test("a changeset for one library publishes it and no other library, and a new project uses it", async () => {
  const registry = await startRegistry(scratch);
  onTestFinished(registry.stop);
  const release = () => {
    commit(copy);
    run(copy, [...PNPM, "release"], { env: { npm_config_registry: registry.url } });
  };
  const published = async () => {
    const versions = {};
    for (const name of [...Object.keys(FOLDERS), "web", "scripts"]) {
      const response = await fetch(`${registry.url}@recre%2f${name}`, { headers: { connection: "close" } });
      if (response.ok) versions[name] = Object.keys((await response.json()).versions);
    }
    return versions;
  };

  copyRepository(copy);
  for (const file of readdirSync(join(copy, ".changeset")).filter((name) => name.endsWith(".md"))) {
    rmSync(join(copy, ".changeset", file));
  }
  writeFileSync(join(copy, ".npmrc"), registry.npmrc);
  run(copy, [...PNPM, "install", "--frozen-lockfile", "--prefer-offline"]);
  const [bowling, tamagoshi, army, cli] = Object.keys(FOLDERS).map(versionOf);
  release();
  expect(await published()).toEqual({ bowling: [bowling], tamagoshi: [tamagoshi], army: [army], cli: [cli] });

  const changeset = '---\n"@recre/bowling": patch\n"@recre/cli": patch\n---\n\nReword an error.\n';
  writeFileSync(join(copy, ".changeset/reword.md"), changeset);
  run(copy, [...PNPM, "changeset", "version"]);
  release();
  expect(await published()).toEqual({
    bowling: [bowling, nextPatch(bowling)],
    tamagoshi: [tamagoshi],
    army: [army],
    cli: [cli, nextPatch(cli)],
  });
  expect(run(copy, ["git", "tag", "--points-at", "HEAD"]).trim().split("\n")).toEqual([
    `@recre/bowling@${nextPatch(bowling)}`,
    `@recre/cli@${nextPatch(cli)}`,
  ]);

  const project = newProject(join(scratch, "project"));
  writeFileSync(join(project, ".npmrc"), registry.npmrc);
  run(project, ["npm", "install", "@recre/bowling"]);
  const program = `import { parseGame } from "@recre/bowling";
    import manifest from "@recre/bowling/package.json" with { type: "json" };
    console.log(manifest.version, String(parseGame("X 7/ 9-").score));`;
  expect(run(project, [process.execPath, "--input-type=module"], { input: program })).toBe(
    `${nextPatch(bowling)} 48\n`,
  );
  expect(readdirSync(join(project, "node_modules/@recre"))).toEqual(["bowling"]);
});
