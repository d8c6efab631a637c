/** The size of the largest saved game, in a file or a link: 1 MiB. */
export const MAX_GAME_BYTES = 2 ** 20;

/** The size of the largest backup: 64 MiB. */
export const MAX_BACKUP_BYTES = 2 ** 26;
