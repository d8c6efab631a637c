/** Bytes in a mebibyte. */
export const MIB = 2 ** 20;

/** The size of the largest saved game, in a file or a link. */
export const MAX_GAME_BYTES = MIB;
