// What a game remembers of a player from one session to the next.
import type { GameId } from '@drawbridge/contract';
import { RULES, type Run } from '@drawbridge/games';
import { asJson, type Db } from '../database/client.ts';

export async function readNotes(db: Db, playerId: string, game: GameId): Promise<unknown> {
  if (!RULES[game].remember) return undefined;
  return (await db.memory.findUnique({ where: { playerId_game: { playerId, game } } }))?.notes;
}

export async function updateNotes(
  tx: Db,
  playerId: string,
  game: GameId,
  ended: Run,
): Promise<void> {
  const remembered = RULES[game].remember?.(await readNotes(tx, playerId, game), ended.state);
  if (remembered === undefined) return;

  const notes = asJson(remembered);
  await tx.memory.upsert({
    where: { playerId_game: { playerId, game } },
    create: { playerId, game, notes },
    update: { notes },
  });
}
