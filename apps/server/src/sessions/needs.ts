import type { GameId, Kind } from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import { MissingQuestions, type Bank } from '@drawbridge/questions';

export function missingKind(bank: Bank, game: GameId): Kind | undefined {
  return RULES[game].needs.find((kind) => kind !== 'maths' && !bank.has(kind));
}

/** The bank, if it has every kind of question that the game needs. */
export function complete(bank: Bank, game: GameId): Bank {
  const missing = missingKind(bank, game);
  if (missing) throw new MissingQuestions(missing);
  return bank;
}
