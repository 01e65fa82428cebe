import { randomInt, randomUUID } from 'node:crypto';
import { LIMITS, type SignedUp } from '@drawbridge/contract';
import { isUniqueViolation, type Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { charactersOf, checkName, keysOf } from './names.ts';
import { hashToken, newToken } from './tokens.ts';

const EPITHETS = [' the Bold', ' the Swift', ' the Wise'];
const SUGGESTIONS = 3;

export async function signUp(db: Db, typedName: string, now: Date): Promise<SignedUp> {
  const player = { id: randomUUID(), name: checkName(typedName) };
  const token = newToken();

  try {
    await db.player.create({
      data: {
        ...player,
        ...keysOf(player.name),
        createdAt: now,
        tokens: { create: { hash: hashToken(token), createdAt: now } },
      },
    });
  } catch (error) {
    throw isUniqueViolation(error) ? await nameTaken(db, player.name) : error;
  }
  return { player, token };
}

async function nameTaken(db: Db, name: string): Promise<Problem> {
  const numbers = [10, 100, 1_000, 10_000].map((least) => ` ${randomInt(least, least * 10)}`);
  const candidates = [...EPITHETS, ...numbers].map((suffix) => {
    const stem = charactersOf(name).slice(0, LIMITS.nameMaxLength - suffix.length);
    return stem.join('').trimEnd() + suffix;
  });

  const taken = await db.player.findMany({
    where: {
      OR: candidates.map(keysOf).flatMap(({ caseKey, lookKey }) => [{ caseKey }, { lookKey }]),
    },
    select: { caseKey: true, lookKey: true },
  });
  const free = candidates.filter((candidate) => {
    const { caseKey, lookKey } = keysOf(candidate);
    return !taken.some((other) => other.caseKey === caseKey || other.lookKey === lookKey);
  });

  return new Problem('name_taken', 'That name is taken, or looks just like one that is.', {
    suggestions: free.slice(0, SUGGESTIONS),
  });
}
