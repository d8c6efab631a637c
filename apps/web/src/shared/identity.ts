import type { Identified } from "./game-format.js";

/** A random id. `crypto.randomUUID` is avoided because a classroom's plain-HTTP server does not have it. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** An id that is always the same for the same text (64-bit FNV-1a). */
export function idFrom(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** The id and start time of a game that begins now. */
export function newIdentity(): Identified {
  return { id: randomId(), startedAt: new Date().toISOString() };
}

/** A seed for a game's chance, from 0 to 2³¹ − 1. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
