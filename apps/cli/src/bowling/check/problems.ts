import { Fault } from "../../shared/fault.js";
import type { Bilingual } from "../../shared/language.js";

/** Why a solution has the status `error`. */
export const problems = {
  unreadable: (cause: Bilingual): Fault =>
    new Fault("unreadable", {
      en: `It cannot be read: ${cause.en}.`,
      fr: `Lecture impossible : ${cause.fr}.`,
    }),
  notASolution: (): Fault =>
    new Fault("not-a-solution", {
      en: "Give a .js, .ts or .java file, or a project's folder. An archive must be unpacked first.",
      fr: "Indiquez un fichier .js, .ts ou .java, ou le dossier d'un projet. Une archive doit d'abord être décompressée.",
    }),
  tooLarge: (limit: number): Fault =>
    new Fault("too-large", {
      en: `The folder holds more than ${limit} files. Give the project's own folder.`,
      fr: `Le dossier contient plus de ${limit} fichiers. Indiquez celui du projet.`,
    }),
  noClass: (): Fault =>
    new Fault("class-missing", {
      en: "No class PartieMonoJoueur was found.",
      fr: "La classe PartieMonoJoueur est introuvable.",
    }),
  ambiguous: (files: string): Fault =>
    new Fault("class-ambiguous", {
      en: `There are several PartieMonoJoueur (${files}). Give each solution its own path.`,
      fr: `Il y a plusieurs PartieMonoJoueur (${files}). Indiquez un chemin par solution.`,
    }),
  noExport: (): Fault =>
    new Fault("export-missing", {
      en: "The module does not export the class: write export class PartieMonoJoueur.",
      fr: "Le module n'exporte pas la classe : écrivez export class PartieMonoJoueur.",
    }),
  noJdk: (): Fault =>
    new Fault("jdk-missing", {
      en: "Checking Java needs a working JDK. Install one (Temurin from https://adoptium.net, or your system's default-jdk package), then put javac on the PATH or set JAVA_HOME.",
      fr: "Il faut un JDK en état de marche pour vérifier du Java. Installez-en un (Temurin sur https://adoptium.net, ou le paquet default-jdk de votre système), puis ajoutez javac au PATH ou définissez JAVA_HOME.",
    }),
  javaDependency: (names: string): Fault =>
    new Fault("dependency-missing", {
      en: `It needs ${names}, but solutions are compiled with the JDK alone.`,
      fr: `La solution a besoin de ${names}, or elle est compilée avec le seul JDK.`,
    }),
  moduleDependency: (name: string): Fault =>
    new Fault("dependency-missing", {
      en: `It imports ${name}, which was not found.`,
      fr: `La solution importe ${name}, qui est introuvable.`,
    }),
  doesNotCompile: (errors: string): Fault =>
    new Fault("does-not-compile", {
      en: `It does not compile: ${errors}`,
      fr: `La solution ne compile pas : ${errors}`,
    }),
  slowBuild: (seconds: number): Fault =>
    new Fault("does-not-compile", {
      en: `It was still compiling after ${seconds} s.`,
      fr: `La compilation n'était pas finie après ${seconds} s.`,
    }),
  doesNotLoad: (error: string): Fault =>
    new Fault("does-not-load", {
      en: `It does not load: ${error}`,
      fr: `La solution ne se charge pas : ${error}`,
    }),
  constructorFails: (error: string): Fault =>
    new Fault("does-not-load", {
      en: `new PartieMonoJoueur() fails: ${error}`,
      fr: `new PartieMonoJoueur() échoue : ${error}`,
    }),
  stopsWhileLoading: (how: keyof typeof STOPS): Fault =>
    new Fault("does-not-load", {
      en: `It ${STOPS[how].en} while loading, or in its constructor.`,
      fr: `La solution ${STOPS[how].fr} à son chargement, ou dans son constructeur.`,
    }),
};

const STOPS = {
  timeout: { en: "hangs", fr: "reste bloquée" },
  memory: { en: "runs out of memory", fr: "épuise la mémoire" },
  exit: { en: "ends the program", fr: "arrête le programme" },
};
