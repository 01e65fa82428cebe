// Playing one's own set alone: a contest that follows the set, and reaches no public board.
import { DAILY_MODE } from '@drawbridge/contract';
import { RULES } from '@drawbridge/games';
import { setSource } from '@drawbridge/questions';
import { Prisma, type Db } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import { countedRows } from '../leaderboards/entries.ts';
import type { QuestionServices } from '../questions/cache.ts';
import type { ContestKind } from '../sessions/contest.ts';
import { readSetVersion } from '../sessions/queries.ts';
import { noSuchSet, requirePlayableSet } from './read.ts';

const NAME = 'set';

export const soloId = (setId: string) => `${NAME}/${setId.toLowerCase()}`;

export function soloContests({ db, cache }: QuestionServices): ContestKind {
  return {
    name: NAME,
    choose({ mode, options }) {
      if (!('set' in options) || typeof options.set !== 'string') return undefined;
      if (!isId(options.set)) throw noSuchSet();
      if (mode === DAILY_MODE || 'league' in options) {
        const detail = 'options.set: a set is played alone, with no league and no daily mode.';
        throw new Problem('invalid_request', detail);
      }
      return soloId(options.set);
    },
    get(id, game) {
      const [, setId = ''] = id.split('/');
      return {
        id,
        labels: { set: setId },
        deck: id,
        solo: true,
        async questions(known) {
          const set = known ?? (await openContest(db, setId));
          if (!set) throw noSuchSet();
          return { source: setSource(await cache.set(set), cache.bank, RULES[game].needs) };
        },
        admit: (tx, playerId) => requirePlayableSet(tx, setId, playerId),
        ownBoard: ({ mode }, playerId) =>
          countedRows(Prisma.sql`
            SELECT player_id, id AS result_id, time_ms AS sort_key, finished_at FROM results
            WHERE contest_id = ${id} AND player_id = ${playerId}::uuid
              AND mode = ${mode} AND standing = 'counted'
            ORDER BY time_ms, finished_at, id LIMIT 1`),
      };
    },
  };
}

async function openContest(db: Db, setId: string) {
  await db.$executeRaw`
    INSERT INTO contests (id, set_id)
    SELECT ${soloId(setId)}::text, id FROM sets WHERE id = ${setId} FOR KEY SHARE
    ON CONFLICT DO NOTHING`;
  return readSetVersion(db, soloId(setId));
}
