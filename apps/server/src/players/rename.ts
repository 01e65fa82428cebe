import { randomInt } from 'node:crypto';
import { isUniqueViolation, type Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { followPublicName } from './league-names.ts';
import { keysOf, withSuffix } from './names.ts';
import { isOffensive } from './offensive.ts';

const EPITHETS = [' the Bold', ' the Swift', ' the Wise'];
const SUGGESTIONS = 3;

const TAKEN = 'That name is taken, or looks just like one that is.';

/** The caller has checked the name. Leagues where they go by their public name follow it. */
export async function renamePlayer(tx: Db, id: string, name: string): Promise<void> {
  const { caseKey, lookKey } = keysOf(name);
  // Asked first, as a failed write would leave the transaction unable to look for suggestions.
  if (await tx.player.count({ where: { id: { not: id }, OR: [{ caseKey }, { lookKey }] } })) {
    throw await nameTaken(tx, name);
  }
  try {
    const data = { name, caseKey, lookKey, isGuest: false, nickname: null };
    await tx.player.updateMany({ where: { id }, data });
  } catch (error) {
    throw isUniqueViolation(error) ? new Problem('name_taken', TAKEN, { suggestions: [] }) : error;
  }
  await followPublicName(tx, id, name);
}

/** The 409 for a name that clashes, with free ones like it. */
export async function nameTaken(db: Db, name: string): Promise<Problem> {
  const numbers = [10, 100, 1_000, 10_000].map((least) => ` ${randomInt(least, least * 10)}`);
  const candidates = [...EPITHETS, ...numbers].map((suffix) => withSuffix(name, suffix));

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

  return new Problem('name_taken', TAKEN, {
    suggestions: free.filter((candidate) => !isOffensive(candidate)).slice(0, SUGGESTIONS),
  });
}
