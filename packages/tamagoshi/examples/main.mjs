// The assignment's `main` (exercise 13), wired to Node's readline. Run it with `node examples/main.mjs`.
import { createInterface } from "node:readline";
import { TamaGame, TamagoshiError } from "@recre/tamagoshi";

const terminal = createInterface({ input: process.stdin, output: process.stdout });
// Unlike `terminal.question`, the iterator keeps the lines that arrive early, so piped answers work too.
const lines = terminal[Symbol.asyncIterator]();

const jeu = new TamaGame({
  async ask(question) {
    console.log(question);
    return (await lines.next()).value;
  },
});

try {
  await jeu.initialisation();
  await jeu.play();
  jeu.resultat();
} catch (error) {
  if (!(error instanceof TamagoshiError)) throw error;
  console.error(error.messageIn("fr"));
} finally {
  terminal.close();
}
