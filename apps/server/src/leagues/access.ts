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

export const notAnOwner = () => new Problem('forbidden', "Only the league's owners may do that.");

/** Nobody sees a banned co-owner, so nobody could unmake them. They are one again if it is lifted. */
export const CO_OWNER = { isCoOwner: true, player: { bannedAt: null } } as const;

/** The leagues that a player owns or co-owns. */
export const ownedBy = (playerId: string) =>
  ({
    members: { some: { playerId, OR: [CO_OWNER, { league: { ownerId: playerId } }] } },
  }) satisfies Prisma.LeagueWhereInput;

/** To anyone but its members, a league looks exactly like one that does not exist. */
export async function requireMember(db: Db, id: string, playerId?: string): Promise<Access> {
  const seat =
    playerId &&
    isId(id) &&
    (await db.membership.findFirst({
      where: { leagueId: id, playerId },
      include: { league: true, player: { select: { bannedAt: true } } },
    }));
  if (!seat) throw noSuchLeague();
  const { league, name } = seat;
  const isCoOwner = seat.isCoOwner && !seat.player.bannedAt;
  return { league, playerId, name, isOwner: isCoOwner || league.ownerId === playerId };
}

/** For what a co-owner may not do. */
export function requireSoleOwner({ league, playerId }: Access, deed: string): void {
  if (league.ownerId === playerId) return;
  throw new Problem('forbidden', `Only the league's owner may ${deed}, and not a co-owner.`);
}

/** For the auth hook. Handlers then call `accessOf`. */
export async function requireRole(
  db: Db,
  request: FastifyRequest,
  role: 'member' | 'owner',
): Promise<void> {
  const { id } = request.params as { id: string };
  const access = await requireMember(db, id, request.player?.id);
  if (role === 'owner' && !access.isOwner) throw notAnOwner();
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
