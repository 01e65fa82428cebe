import type { Questions } from '@drawbridge/games';
import { deal, judge, type Bank, type Deck } from '@drawbridge/questions';

export interface Dealer extends Questions {
  /** The player's deck, if a draw has changed it. */
  changedDeck: () => Deck | undefined;
}

/** The bank as one player meets it during one request. */
export function dealerFor(bank: Bank, stored: Deck): Dealer {
  let deck = stored;
  return {
    judge,
    draw(wanted, random) {
      const dealt = deal(bank, deck, wanted, random.own('draw'));
      deck = dealt.deck;
      return dealt.question;
    },
    categories: () => bank.cipherCategories(),
    changedDeck: () => (deck === stored ? undefined : deck),
  };
}
