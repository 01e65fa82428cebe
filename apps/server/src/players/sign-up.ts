import { randomUUID } from 'node:crypto';
import type { SignedUp } from '@drawbridge/contract';
import { isUniqueViolation, type Db } from '../database/client.ts';
import { nameTaken } from './name-taken.ts';
import { checkChosenName, keysOf } from './names.ts';
import { hashToken, newToken } from './tokens.ts';

export async function signUp(
  db: Db,
  typedName: string,
  now: Date,
  unlisted = false,
): Promise<SignedUp> {
  const player = { id: randomUUID(), name: checkChosenName(typedName) };
  const token = newToken();

  try {
    await db.player.create({
      data: {
        ...player,
        ...keysOf(player.name),
        unlisted,
        createdAt: now,
        tokens: { create: { hash: hashToken(token), createdAt: now } },
      },
    });
  } catch (error) {
    throw isUniqueViolation(error) ? await nameTaken(db, player.name) : error;
  }
  return { player, token };
}
