// Changing a seat: its name, its role, or whether it is there at all.
import { LIMITS, type MemberChange } from '@drawbridge/contract';
import type { Db, PrismaClient, Rows } from '../../database/client.ts';
import { isId } from '../../database/ids.ts';
import { lockPlayer } from '../../database/locks.ts';
import { Problem } from '../../http/problem.ts';
import { namesBeside, setName } from '../../players/league-names.ts';
import { checkChosenName } from '../../players/names.ts';
import { requireFree } from '../../players/nicknames.ts';
import { leaveContest } from '../../sessions/upkeep.ts';
import { lockLeague, notAnOwner, requireMember, requireSoleOwner, type Access } from '../access.ts';
import { castleId } from '../castle.ts';
import { passOn, SHOWN } from '../members.ts';
import { releaseSet } from '../questions.ts';

const noSuchMember = () => new Problem('not_found', 'The league has no such member.');

const keyOf = ({ leagueId, playerId }: Rows.Membership) => ({ leagueId, playerId });

/** Locks a member and their league. The caller's role is read again, as it may just have changed. */
export function changeSeat<Result>(
  db: PrismaClient,
  caller: Access,
  playerId: string,
  change: (tx: Db, seat: Rows.Membership, caller: Access) => Promise<Result>,
): Promise<Result> {
  if (!isId(playerId)) throw noSuchMember();
  const leagueId = caller.league.id;

  return db.$transaction(async (tx) => {
    await lockPlayer(tx, playerId);
    await lockLeague(tx, leagueId);
    const access = await requireMember(tx, leagueId, caller.playerId);
    const seat = await tx.membership.findFirst({ where: { leagueId, playerId } });
    if (!seat) throw noSuchMember();
    if (!access.isOwner && seat.playerId !== access.playerId) throw notAnOwner();
    return change(tx, seat, access);
  });
}

export function changeMember(
  db: PrismaClient,
  caller: Access,
  playerId: string,
  { name, isCoOwner }: MemberChange,
): Promise<void> {
  return changeSeat(db, caller, playerId, async (tx, seat, access) => {
    const { league } = access;
    if (!access.isOwner) throw notAnOwner();
    if (seat.playerId === league.ownerId) {
      requireSoleOwner(access, 'change their own seat');
      if (isCoOwner !== undefined) {
        throw new Problem('invalid_request', 'An owner stays one until they hand the league on.');
      }
    }

    const where = keyOf(seat);
    if (name !== undefined) {
      const others = await namesBeside(tx, league.id, seat.playerId);
      await setName(tx, where, requireFree(checkChosenName(name), others, 'league'));
      await tx.membership.updateMany({ where, data: { followsPublicName: false } });
    }
    if (isCoOwner === undefined || isCoOwner === seat.isCoOwner) return;
    await tx.membership.updateMany({ where, data: { isCoOwner, seatCodeHash: null } });
    if (!isCoOwner) await stepDown(tx, league, seat.playerId);
  });
}

/** A co-owner who goes keeps no hold on the league: not by its set, nor by a seat code. */
async function stepDown(tx: Db, league: Rows.League, playerId: string): Promise<void> {
  await releaseSet(tx, league, playerId);
  await tx.membership.updateMany({ where: { leagueId: league.id }, data: { seatCodeHash: null } });
}

export function handOn(db: PrismaClient, caller: Access, playerId: string): Promise<void> {
  return changeSeat(db, caller, playerId, async (tx, seat, access) => {
    // Also after a lost reply.
    if (seat.playerId === access.league.ownerId) return;
    requireSoleOwner(access, 'hand it on');
    if (!(await tx.membership.count({ where: { ...keyOf(seat), ...SHOWN } }))) throw noSuchMember();
    if ((await tx.league.count({ where: { ownerId: seat.playerId } })) >= LIMITS.leaguesOwned) {
      const detail = `${seat.name} owns ${LIMITS.leaguesOwned} leagues, which is the most.`;
      throw new Problem('limit_reached', detail);
    }
    await passOn(tx, access.league, seat.playerId);
  });
}

/** Their games of the league's castle go too. Their results and marks count again if they return. */
export function endMembership(
  db: PrismaClient,
  caller: Access,
  playerId: string,
  how: 'left' | 'removed',
): Promise<void> {
  return changeSeat(db, caller, playerId, async (tx, seat, access) => {
    const { league } = access;
    if (seat.playerId === league.ownerId) {
      if (access.playerId !== league.ownerId) {
        throw new Problem('forbidden', "A co-owner cannot remove the league's owner.");
      }
      const detail = 'An owner cannot leave their league. Hand it on first, or delete it.';
      throw new Problem('invalid_request', detail);
    }

    const where = keyOf(seat);
    await tx.membership.deleteMany({ where });
    const barred = how === 'removed';
    await tx.formerMember.createMany({ data: { ...where, name: seat.name, barred } });
    if (seat.isCoOwner) await stepDown(tx, league, seat.playerId);
    await leaveContest(tx, castleId(league.id), seat.playerId);
  });
}
