import { randomUUID } from 'node:crypto';
import type { SignedUp } from '@drawbridge/contract';
import { hashToken, newToken, tokenFromSecret } from '../auth/credentials.ts';
import type { Db } from '../database/client.ts';
import { keysOf } from './names.ts';

export interface Newcomer {
  name: string;
  /** Makes the request safe to repeat after a lost reply, until its token is revoked. */
  secret?: string;
  unlisted?: boolean;
  /** Makes them a guest. It is what they typed, as their `name` was made for them. */
  nickname?: string;
}

/** Every player is made here. It gives nothing if the name is another's. */
export async function createPlayer(
  tx: Db,
  { name, secret, unlisted, nickname }: Newcomer,
  createdAt: Date,
): Promise<(SignedUp & { isRepeat: boolean }) | undefined> {
  const token = secret ? tokenFromSecret(secret, keysOf(nickname ?? name).caseKey) : newToken();
  const hash = hashToken(token);
  if (secret) {
    // A second tap waits for the first, and then finds its player.
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${hash}, 0))`;
    const earlier = await tx.player.findFirst({
      where: { tokens: { some: { hash } } },
      select: { id: true, name: true },
    });
    if (earlier) return { player: earlier, token, isRepeat: true };
  }

  const player = { id: randomUUID(), name };
  const isGuest = nickname !== undefined;
  const { count } = await tx.player.createMany({
    data: { ...player, ...keysOf(name), unlisted, isGuest, nickname, createdAt },
    skipDuplicates: true,
  });
  if (count === 0) return undefined;
  await tx.token.createMany({ data: { hash, playerId: player.id, createdAt } });
  return { player, token, isRepeat: false };
}
