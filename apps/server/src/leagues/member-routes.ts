import { leagueSchema } from '@drawbridge/contract';
import { PROBLEMS, type Api } from '../http/api.ts';
import type { Services } from '../services.ts';
import { accessOf } from './access.ts';
import { describeLeague } from './describe.ts';
import { endMembership } from './members.ts';
import { changeSchema, params } from './route-schemas.ts';

export function memberRoutes(scope: Api, { db }: Services): void {
  scope.get(
    '/leagues/:id',
    { schema: { summary: 'Read a league', params, response: { 200: leagueSchema, ...PROBLEMS } } },
    (request) => describeLeague(db, accessOf(request)),
  );

  scope.post('/leagues/:id/leave', { schema: changeSchema('Leave a league') }, async (request) => {
    const { league, playerId } = accessOf(request);
    await endMembership(db, league, playerId, 'left');
    return {};
  });
}
