import type { Db, Rows } from './client.ts';

/** Keys for advisory locks, in a range that another app on the same database is unlikely to use. */
export const LOCKS = { migrations: 0x4452_4201, bank: 0x4452_4202 } as const;

/** Held until the transaction ends. A session-level lock would not survive PgBouncer. */
export async function takeLock(tx: Db, name: keyof typeof LOCKS): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(${LOCKS[name]})`;
}

export type LockedPlayer = Pick<Rows.Player, 'bannedAt' | 'nickname'>;

/**
 * Puts one player's starts and endings in a line. Take it before touching any row of theirs. It
 * gives nothing if the player has been deleted.
 */
export async function lockPlayer(tx: Db, playerId: string): Promise<LockedPlayer | undefined> {
  const [player] = await tx.$queryRaw<LockedPlayer[]>`
    SELECT banned_at AS "bannedAt", nickname FROM players WHERE id = ${playerId}::uuid FOR NO KEY UPDATE`;
  return player;
}
