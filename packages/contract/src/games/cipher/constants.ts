export const CIPHER = {
  title: 'In Code',
  defaultMode: 'quick',
  modes: {
    quick: { title: 'Quick Play', ranked: true },
    practice: { title: 'Practice', ranked: false },
    daily: { title: 'Daily', ranked: true },
  },
} as const;

/** A category with fewer entries than this is not drawn. */
export const CIPHER_ROUND_WORDS = 5;

/** Easy mode shows these as themselves. */
export const CIPHER_VOWELS = ['A', 'E', 'I', 'O', 'U'] as const;
