import { defineWording } from "../../shared/language.js";

/** The words of the keypad and the pin deck. */
export const wording = defineWording(
  {
    keypad: "Pins knocked down",
    deck: "Tap the pins left standing",
    undo: "Undo",
    pins: "Pins",
    miss: "Miss",
    pin: (pin: number) => `Pin ${pin}`,
    enter: "Enter",
  },
  {
    keypad: "Quilles abattues",
    deck: "Touchez les quilles debout",
    undo: "Annuler",
    pins: "Quilles",
    miss: "Raté",
    pin: (pin: number) => `Quille ${pin}`,
    enter: "Valider",
  },
);
