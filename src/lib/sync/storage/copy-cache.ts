/** The cache that holds the board for opening offline. Whoever deletes it also stops its upkeep. */
export const COPY_CACHE = 'tack-copy';
