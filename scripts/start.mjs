// npm runs scripts at the root: go back to the caller's folder, which relative paths refer to.
process.chdir(process.env.INIT_CWD ?? ".");
// npm drops the `--` of `npm start -- ARGS`, and pnpm passes it on.
if (process.argv[2] === "--") process.argv.splice(2, 1);
await import("../apps/cli/dist/recre.js");
