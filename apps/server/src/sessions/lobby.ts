import type { GameId, LobbyOf } from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import type { Services } from '../services.ts';
import { dealerFor } from './dealer.ts';
import { readNotes } from './notes.ts';

export async function readLobby(
  { db, bank }: Services,
  game: GameId,
  playerId: string | undefined,
): Promise<LobbyOf<GameId>> {
  const notes = playerId ? await readNotes(db, playerId, game) : undefined;
  const lobby = RULES[game].lobby?.(notes, dealerFor(bank.current, {}));
  return (lobby ?? {}) as LobbyOf<GameId>;
}
