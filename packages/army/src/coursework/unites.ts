import { Arc, Hache } from "./armes.js";
import type { Cavalier, Elfe, Magicien, Nain } from "./roles.js";
import { Unite } from "./unite.js";

const USUAL_HEIGHT = 135;
const USUAL_WEIGHT = 55;

/** A dwarf mage. */
export class NainMagicien extends Unite implements Nain, Magicien {
  constructor(
    /** Its axe. */
    readonly hache: Hache = new Hache(),
    /** Its height in centimetres. */
    readonly taille: number = USUAL_HEIGHT,
  ) {
    super("dwarves", { weapon: hache.sorte, skill: "mage" }, taille);
  }

  /** Hits the target with its axe, and returns the damage. */
  frappeAvecHache(cible: Unite): number {
    return this.strike(cible);
  }

  /** Casts a fireball at the target, and returns the damage. */
  lanceSort(cible: Unite): number {
    return this.castFireball(cible);
  }
}

/** A dwarf rider. */
export class NainCavalier extends Unite implements Nain, Cavalier {
  constructor(
    /** Its axe. */
    readonly hache: Hache = new Hache(),
    /** Its height in centimetres. */
    readonly taille: number = USUAL_HEIGHT,
  ) {
    super("dwarves", { weapon: hache.sorte, skill: "rider" }, taille);
  }

  /** Hits the target with its axe, and returns the damage. */
  frappeAvecHache(cible: Unite): number {
    return this.strike(cible);
  }

  /** Makes its next attack a charge. */
  chevauche(): void {
    this.ride();
  }
}

/** An elf mage. */
export class ElfeMagicien extends Unite implements Elfe, Magicien {
  constructor(
    /** Its bow. */
    readonly arc: Arc = new Arc(),
    /** Its weight in kilograms. */
    readonly poids: number = USUAL_WEIGHT,
  ) {
    super("elves", { weapon: arc.sorte, skill: "mage" }, poids);
  }

  /** Shoots the target, and returns the damage. */
  tireFleche(cible: Unite): number {
    return this.strike(cible);
  }

  /** Casts a fireball at the target, and returns the damage. */
  lanceSort(cible: Unite): number {
    return this.castFireball(cible);
  }
}

/** An elf rider. */
export class ElfeCavalier extends Unite implements Elfe, Cavalier {
  constructor(
    /** Its bow. */
    readonly arc: Arc = new Arc(),
    /** Its weight in kilograms. */
    readonly poids: number = USUAL_WEIGHT,
  ) {
    super("elves", { weapon: arc.sorte, skill: "rider" }, poids);
  }

  /** Shoots the target, and returns the damage. */
  tireFleche(cible: Unite): number {
    return this.strike(cible);
  }

  /** Makes its next attack a charge. */
  chevauche(): void {
    this.ride();
  }
}
