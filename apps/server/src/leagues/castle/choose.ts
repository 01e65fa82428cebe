import { DAILY_MODE } from '@drawbridge/contract';
import type { Db } from '../../database/client.ts';
import { Problem } from '../../http/problem.ts';
import { requireMember } from '../access.ts';

/** The id of the league whose castle a new session's options ask for, if they ask for one. */
export async function chooseLeague(
  db: Db,
  playerId: string,
  mode: string,
  options: object,
): Promise<string | null> {
  if (!('league' in options) || typeof options.league !== 'string') return null;

  const { league } = await requireMember(db, options.league, playerId);
  if (mode === DAILY_MODE) {
    throw new Problem('invalid_request', "options.league: a league's castle has no daily mode.");
  }
  return league.id;
}
