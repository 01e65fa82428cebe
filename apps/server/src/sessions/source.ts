import type { GameId } from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import { MissingQuestions, type Bank } from '@drawbridge/questions';
import type { Services } from '../services.ts';
import { puzzleDay, type SessionKind } from './stored.ts';

/** Where a session's questions come from. */
export interface Source {
  bank: Bank;
  /** The name of the player's deck for that bank. */
  deck: string;
  sharedSeed?: string;
}

export async function sourceFor(
  { bank, dailies }: Services,
  session: SessionKind,
): Promise<Source> {
  const { game } = session;
  const day = puzzleDay(session);
  if (!day) return { bank: bank.current, deck: game };

  const puzzle = await dailies.get(game, day, () => complete(bank.current, game));
  return { bank: puzzle.bank, deck: `${game}/daily`, sharedSeed: puzzle.seed };
}

/** The bank, if it has every kind of question that the game needs. */
export function complete(bank: Bank, game: GameId): Bank {
  const missing = RULES[game].needs.find((kind) => kind !== 'maths' && !bank.has(kind));
  if (missing) throw new MissingQuestions(missing);
  return bank;
}
