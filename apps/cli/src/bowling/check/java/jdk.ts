import { closeSync, copyFileSync, existsSync, openSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { builtFile } from "../../../built-file.js";
import { type Session, supervise } from "../child.js";
import { problems } from "../problems.js";

export interface Jdk {
  readonly javac: string;
  readonly java: string;
}

/** These runs are too short for the optimising compiler or a parallel collector to pay off. */
export const JVM_FLAGS = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const BUILD_ALLOWANCE_SECONDS = 120;
const EXE = process.platform === "win32" ? ".exe" : "";

/** Finds a JDK, and proves that it works by compiling the harness into the session's scratch folder. */
export async function openJdk(session: Session): Promise<Jdk> {
  const { JAVA_HOME, PATH = "" } = session.env;
  const found = [...(JAVA_HOME ? [join(JAVA_HOME, "bin")] : []), ...PATH.split(delimiter)]
    .map((folder) => join(folder, `javac${EXE}`))
    .find((path) => existsSync(path));
  if (found === undefined) throw problems.noJdk();
  // The first `java` on the PATH may be an older one, which could not run what this compiler makes.
  const java = join(dirname(realpathSync(found)), `java${EXE}`);
  // A version manager's link leads to the manager, which goes by the name it is called under.
  const jdk = { javac: found, java: existsSync(java) ? java : join(dirname(found), `java${EXE}`) };
  copyFileSync(builtFile("Harness.java"), join(session.scratch, "Harness.java"));
  if ((await javac(jdk, ["Harness.java"], session.scratch, session)) !== undefined) throw problems.noJdk();
  return jdk;
}

/** Compiles UTF-8 files of a folder into that folder. Gives the compiler's output if it fails. */
export async function javac(
  jdk: Jdk,
  files: readonly string[],
  cwd: string,
  session: Session,
): Promise<string | undefined> {
  // English and UTF-8, because the messages are read back.
  const properties = ["user.language=en", "file.encoding=UTF-8", "stderr.encoding=UTF-8"];
  const args = [
    ...[...JVM_FLAGS, "-Xmx512m", ...properties.map((each) => `-D${each}`)].map((flag) => `-J${flag}`),
    ...["-encoding", "UTF-8", "-proc:none", "-nowarn", "-cp", ".", "-d", "."],
    ...files,
  ];
  const logFile = join(cwd, "javac.log");
  const log = openSync(logFile, "w");
  const isTooSlow = (seconds: number): boolean => seconds > BUILD_ALLOWANCE_SECONDS;
  try {
    const exitCode = await supervise({ command: jdk.javac, args, cwd }, session, isTooSlow, log);
    if (exitCode === null) throw problems.slowBuild(BUILD_ALLOWANCE_SECONDS);
    return exitCode === 0 ? undefined : readFileSync(logFile, "utf8");
  } finally {
    closeSync(log);
  }
}
