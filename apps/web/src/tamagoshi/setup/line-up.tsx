import type { ReactNode } from "react";
import { Landscape } from "../art/landscape.js";
import { lookOf } from "../art/look.js";
import { PetArt } from "../art/pet-art.js";
import styles from "./setup.module.css";

const MOST_SHOWN = 6;

/** The first pets of a colony to come, side by side in the grass. */
export function LineUp({ seed, pets }: { readonly seed: number; readonly pets: number }): ReactNode {
  const places = Array.from({ length: Math.min(pets, MOST_SHOWN) }, (_, place) => place);
  return (
    <Landscape daytime={0.5} className={styles.lineUp}>
      {places.map((place) => (
        <PetArt key={`${seed}-${place}`} look={lookOf(seed, place)} pose="happy" growth={0.1} />
      ))}
      {pets > MOST_SHOWN && <span className={styles.more}>+{pets - MOST_SHOWN}</span>}
    </Landscape>
  );
}
