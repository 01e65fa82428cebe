import type { FastifyRequest } from 'fastify';
import type { Db, Rows } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import type { Api } from '../http/api.ts';
import { Problem } from '../http/problem.ts';
import { refuseIfBanned } from '../players/bans.ts';
import { findPlayer } from '../players/credentials.ts';
import { params } from './route-schemas.ts';

export interface Access {
  league: Rows.League;
  playerId: string;
  isOwner: boolean;
}

export const noSuchLeague = () => new Problem('not_found', 'You are in no such league.');

/** To anyone but its members, a league looks exactly like one that does not exist. */
export async function requireMember(db: Db, id: string, playerId?: string): Promise<Access> {
  const league =
    playerId &&
    isId(id) &&
    (await db.league.findFirst({ where: { id, members: { some: { playerId } } } }));
  if (!league) throw noSuchLeague();
  return { league, playerId, isOwner: league.ownerId === playerId };
}

/** Guards every route of a scope, before any body is read. Handlers then call `accessOf`. */
export function admitOnly(role: 'members' | 'owner', scope: Api, db: Db): void {
  scope.decorateRequest('access');
  scope.addHook('onRequest', async (request) => {
    const { id } = params.parse(request.params);
    const access = await requireMember(db, id, (await findPlayer(db, request))?.id);
    if (role === 'owner' && !access.isOwner) {
      throw new Problem('forbidden', "Only the league's owner may do that.");
    }
    // A banned owner may still read and delete, but puts no more words in front of the members.
    if (role === 'owner' && ['POST', 'PATCH'].includes(request.method)) {
      await refuseIfBanned(db, access.playerId);
    }
    request.setDecorator('access', access);
  });
}

export const accessOf = (request: FastifyRequest) => request.getDecorator<Access>('access');
