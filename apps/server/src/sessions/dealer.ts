import type { Questions } from '@drawbridge/games';
import { deal, judge, type Bank, type Deck } from '@drawbridge/questions';

/** What a player has met of one source, in a form that only that source's dealer reads. */
export type StoredDeck = object;

export interface Dealer extends Questions {
  /** The player's deck, if a draw has changed it. */
  changedDeck: () => StoredDeck | undefined;
}

/** The bank as one player meets it during one request. */
export function dealerFor(bank: Bank, stored: StoredDeck): Dealer {
  let deck = stored as Deck;
  return {
    judge,
    draw(wanted, random) {
      // A stream per pool, so that in a daily puzzle one player's detours shift no other pool.
      const chance = random.shared(`draw:${wanted.kind}/${wanted.difficulty ?? 'any'}`);
      const dealt = deal(bank, deck, wanted, chance);
      deck = dealt.deck;
      return dealt.question;
    },
    categories: () => bank.cipherCategories(),
    changedDeck: () => (deck === stored ? undefined : deck),
  };
}
