import type { Db, Rows } from '../database/client.ts';
import { lockPlayer } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';
import { rebuildBests } from '../leaderboards/bests.ts';
import { unknownPlayer } from './credentials.ts';

export async function refuseIfBanned(db: Db, id: string): Promise<void> {
  admit(await db.player.findUnique({ where: { id }, select: { bannedAt: true } }));
}

/** `lockPlayer`, which also stops a request whose player is banned or has just been deleted. */
export async function lockUnbannedPlayer(tx: Db, id: string): Promise<void> {
  admit(await lockPlayer(tx, id));
}

function admit(player?: Pick<Rows.Player, 'bannedAt'> | null): void {
  if (!player) throw unknownPlayer();
  if (player.bannedAt) throw new Problem('banned', 'The host has banned you from this game.');
}

/** Bans a player as of a time, or with null lifts the ban. Gives nothing if they are gone. */
export async function setBan(
  tx: Db,
  id: string,
  bannedAt: Date | null,
): Promise<Rows.Player | undefined> {
  await lockPlayer(tx, id);
  const [player] = await tx.player.updateManyAndReturn({ where: { id }, data: { bannedAt } });
  await rebuildBests(tx, id);
  return player;
}
