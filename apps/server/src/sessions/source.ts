import { leagueSource } from '../leagues/castle/source.ts';
import type { Services } from '../services.ts';
import { dealerFor, type Dealer, type StoredDeck } from './dealer.ts';
import { complete } from './needs.ts';
import { puzzleDay, type SessionKind } from './stored.ts';

/** Where a session's questions come from. */
export interface Source {
  /** The name of the player's deck for this source. */
  deck: string;
  /** The deck that a new session begins with. Throws if there is not enough to ask. */
  firstDeck: (stored: StoredDeck) => StoredDeck;
  dealer: (deck: StoredDeck) => Dealer;
  sharedSeed?: string;
}

export async function sourceFor(
  { bank, dailies, leagueBanks }: Services,
  session: SessionKind,
): Promise<Source> {
  const { game, leagueId } = session;
  if (leagueId) return leagueSource(leagueId, await leagueBanks.get(leagueId), bank.current);

  const day = puzzleDay(session);
  if (!day) {
    const { current } = bank;
    return {
      deck: game,
      firstDeck: (stored) => {
        complete(current, game);
        return stored;
      },
      dealer: (deck) => dealerFor(current, deck),
    };
  }

  const puzzle = await dailies.get(game, day, () => complete(bank.current, game));
  return {
    deck: `${game}/daily`,
    // Everyone begins a daily puzzle with a fresh deck, so that all are dealt the same.
    firstDeck: () => ({}),
    dealer: (deck) => dealerFor(puzzle.bank, deck),
    sharedSeed: puzzle.seed,
  };
}
