import type { Arc, Hache } from "./armes.js";
import type { Unite } from "./unite.js";

/** A dwarf. */
export interface Nain {
  /** Its axe. */
  readonly hache: Hache;
  /** Its height in centimetres. */
  readonly taille: number;
  /** Hits the target with its axe, and returns the damage. */
  frappeAvecHache(cible: Unite): number;
}

/** An elf. */
export interface Elfe {
  /** Its bow. */
  readonly arc: Arc;
  /** Its weight in kilograms. */
  readonly poids: number;
  /** Shoots the target, and returns the damage. */
  tireFleche(cible: Unite): number;
}

/** A mage. */
export interface Magicien {
  /** Casts a fireball at the target, and returns the damage. */
  lanceSort(cible: Unite): number;
}

/** A rider. */
export interface Cavalier {
  /** Makes its next attack a charge. */
  chevauche(): void;
}
