import type { FastifyRequest } from 'fastify';
import type { Db, Prisma, Rows } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import { refuseIfBanned } from '../players/bans.ts';

export interface Access {
  league: Rows.League;
  playerId: string;
  /** Their name in the league. */
  name: string;
  /** True of a co-owner too. */
  isOwner: boolean;
}

export const noSuchLeague = () => new Problem('not_found', 'You are in no such league.');

/** The leagues that a player owns or co-owns. */
export const ownedBy = (playerId: string) =>
  ({
    members: { some: { playerId, OR: [{ isCoOwner: true }, { league: { ownerId: playerId } }] } },
  }) satisfies Prisma.LeagueWhereInput;

/** To anyone but its members, a league looks exactly like one that does not exist. */
export async function requireMember(db: Db, id: string, playerId?: string): Promise<Access> {
  const seat =
    playerId &&
    isId(id) &&
    (await db.membership.findFirst({
      where: { leagueId: id, playerId },
      include: { league: true },
    }));
  if (!seat) throw noSuchLeague();
  const { league, name, isCoOwner } = seat;
  return { league, playerId, name, isOwner: isCoOwner || league.ownerId === playerId };
}

/** For the auth hook. Handlers then call `accessOf`. */
export async function requireRole(
  db: Db,
  request: FastifyRequest,
  role: 'member' | 'owner',
): Promise<void> {
  const { id } = request.params as { id: string };
  const access = await requireMember(db, id, request.player?.id);
  if (role === 'owner' && !access.isOwner) {
    throw new Problem('forbidden', "Only the league's owners may do that.");
  }
  // A banned owner may still read and delete, but puts no more words in front of the members.
  if (role === 'owner' && ['POST', 'PATCH'].includes(request.method)) {
    await refuseIfBanned(db, access.playerId);
  }
  request.setDecorator('access', access);
}

export const accessOf = (request: FastifyRequest) => request.getDecorator<Access>('access');

/** Puts changes to a league's members and questions in a line. Take it after `lockPlayer`. */
export async function lockLeague(tx: Db, id: string): Promise<void> {
  const found: unknown[] =
    await tx.$queryRaw`SELECT 1 FROM leagues WHERE id = ${id}::uuid FOR UPDATE`;
  if (found.length === 0) throw noSuchLeague();
}
