import type { FastifyInstance } from 'fastify';
import { isId } from '../../database/ids.ts';
import { route } from '../../http/routes.ts';
import type { Services } from '../../services.ts';
import { accessOf } from '../access.ts';
import { changeMember, endMembership, handOn } from './changes.ts';
import { markHolders, playerLosses } from './losses.ts';
import { issueSeatCode } from './seat-codes.ts';

export function rosterRoutes(api: FastifyInstance, services: Services): void {
  const { db } = services;

  route(api, 'POST /leagues/:id/leave', async (request) => {
    await endMembership(db, accessOf(request), request.player.id, 'left');
    return {};
  });
  route(api, 'PATCH /leagues/:id/members/:player', async (request) => {
    await changeMember(db, accessOf(request), request.params.player, request.body);
    return {};
  });
  route(api, 'DELETE /leagues/:id/members/:player', async (request) => {
    await endMembership(db, accessOf(request), request.params.player, 'removed');
    return {};
  });
  route(api, 'DELETE /leagues/:id/removed/:player', async ({ params: { id, player } }) => {
    const where = { leagueId: id, playerId: player };
    if (isId(player)) await db.formerMember.updateMany({ where, data: { barred: false } });
    return {};
  });
  route(api, 'POST /leagues/:id/members/:player/seat-code', (request) =>
    issueSeatCode(services, accessOf(request), request.params.player),
  );
  route(api, 'POST /leagues/:id/owner', async (request) => {
    await handOn(db, accessOf(request), request.body.player);
    return {};
  });
  route(api, 'GET /leagues/:id/losses', async (request) => ({
    holders: await markHolders(db, accessOf(request).league.id),
  }));
  route(api, 'GET /me/losses', ({ player }) => playerLosses(db, player.id));
}
