/** A category with fewer entries than this is not drawn. */
export const CIPHER_ROUND_WORDS = 5;
