import type { GameId, LobbyOf } from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import type { Services } from '../services.ts';
import { dealerFor } from './dealer.ts';

export async function readLobby(
  { db, bank }: Services,
  game: GameId,
  playerId: string | undefined,
): Promise<LobbyOf<GameId>> {
  const memory = playerId
    ? await db.memory.findUnique({ where: { playerId_game: { playerId, game } } })
    : null;
  const lobby = RULES[game].lobby?.(memory?.notes ?? undefined, dealerFor(bank.current, {}));
  return (lobby ?? {}) as LobbyOf<GameId>;
}
