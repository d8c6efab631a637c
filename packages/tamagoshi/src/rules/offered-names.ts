import { createDice, STREAM } from "./chance.js";
import { indexOfName } from "./names.js";

// They suit both languages, so that a daily colony is the same for all. Their order is part of what a seed yields.
const NAMES =
  `Biscotte Mochi Pixel Nougat Kiwi Praline Tofu Pompon Cachou Noisette Bulle Gaufre Litchi Moka Olive
  Pistache Quenotte Radis Sushi Truffe Vanille Wasabi Yuzu Zigzag Brioche Caramel Dodo Fraise Gribouille Haricot
  Igloo Jujube Koala Loukoum Mangue Nouille Origami Papaye Quinoa Ravioli Sorbet Tango Ukulélé Violette Wapiti
  Yoyo Zeste Bambou Cannelle Domino Flocon Grelot Loulou Mimosa Nuage Pépin Plume Réglisse Salsa Tipi`.split(
    /\s+/,
  );

/** Up to `count` different names that are not `taken`, in an order fixed by the seed. A full colony has enough. */
export function offerNames(count: number, seed: number, taken: readonly string[] = []): string[] {
  const dice = createDice(seed, STREAM.names);
  const left = [...NAMES];
  const shuffled = NAMES.flatMap(() => left.splice(dice({ min: 0, max: left.length - 1 }), 1));
  return shuffled.filter((name) => indexOfName(taken, name) < 0).slice(0, count);
}
