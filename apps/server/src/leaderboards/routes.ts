import {
  historyQuerySchema,
  historySchema,
  leaderboardQuerySchema,
  leaderboardSchema,
} from '@drawbridge/contract';
import { dayOf } from '../calendar.ts';
import { PROBLEMS, type Api } from '../http/api.ts';
import { Problem } from '../http/problem.ts';
import { chooseField } from '../leagues/fields.ts';
import { findPlayer, requirePlayer } from '../players/credentials.ts';
import type { Services } from '../services.ts';
import { chooseMode, gameParamsSchema, knownGame } from '../sessions/catalogue.ts';
import { boardFor, periodsOf } from './boards.ts';
import { decodeCursor } from './cursor.ts';
import { readHistory } from './history.ts';
import { readPage } from './page.ts';

export function leaderboardRoutes(api: Api, { db, clock }: Services): void {
  api.get(
    '/leaderboards/:game',
    {
      schema: {
        summary: "A page of a board, with the caller's own entry",
        params: gameParamsSchema,
        querystring: leaderboardQuerySchema,
        response: { 200: leaderboardSchema, ...PROBLEMS },
      },
    },
    async (request) => {
      const { date, limit, cursor, around } = request.query;
      const viewerId = (await findPlayer(db, request))?.id;
      const fieldOf = await chooseField(db, request.query, viewerId);
      const game = knownGame(request.params.game);
      const { mode, ranked } = chooseMode(game, request.query.mode);
      if (!ranked) throw new Problem('not_found', `The ${mode} mode has no leaderboard.`);

      const periods = periodsOf(mode);
      const { period = periods[0] } = request.query;
      if (!periods.includes(period)) {
        throw new Problem(
          'invalid_request',
          `period: the ${mode} mode has only ${periods.join(', ')}.`,
        );
      }

      return readPage(db, {
        field: fieldOf(boardFor({ game, mode, day: date ?? dayOf(clock()) }, period)),
        limit,
        after: cursor ? decodeCursor(cursor) : undefined,
        viewerId,
        aroundViewer: around === 'me',
      });
    },
  );

  api.get(
    '/me/results',
    {
      schema: {
        summary: "The player's results, newest first",
        querystring: historyQuerySchema,
        response: { 200: historySchema, ...PROBLEMS },
      },
    },
    async (request) => readHistory(db, (await requirePlayer(db, request)).id, request.query),
  );
}
