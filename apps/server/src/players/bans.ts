import { unknownPlayer } from '../auth/credentials.ts';
import type { Db, Rows } from '../database/client.ts';
import { lockPlayer, type LockedPlayer } from '../database/locks.ts';
import { Problem } from '../http/problem.ts';

export async function refuseIfBanned(db: Db, id: string): Promise<void> {
  admit(await db.player.findUnique({ where: { id }, select: { bannedAt: true } }));
}

/** `lockPlayer`, which also stops a request whose player is banned or has just been deleted. */
export async function lockUnbannedPlayer(tx: Db, id: string): Promise<LockedPlayer> {
  return admit(await lockPlayer(tx, id));
}

function admit<Found extends Pick<Rows.Player, 'bannedAt'>>(player?: Found | null): Found {
  if (!player) throw unknownPlayer();
  if (player.bannedAt) throw new Problem('banned', "The site's host has banned you.");
  return player;
}
