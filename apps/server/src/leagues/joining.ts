import { randomUUID } from 'node:crypto';
import {
  LEAGUE_CODE_LENGTH,
  LIMITS,
  type Invitation,
  type JoinLeague,
  type Player,
} from '@drawbridge/contract';
import { unknownPlayer } from '../auth/credentials.ts';
import type { Db, Rows } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import { identify, usualName, type Caller } from '../players/guests.ts';
import { bareCode, randomCode } from '../players/invitation-codes.ts';
import { setName } from '../players/league-names.ts';
import { freeVariant, requireFree } from '../players/nicknames.ts';
import type { Services } from '../services.ts';
import { lockLeague } from './access.ts';
import { castleId } from './castle.ts';

export const newCode = () => tidyCode(randomCode(LEAGUE_CODE_LENGTH));

/** A code as it is stored and shown, such as `CDF-3HJ-K7M`, however it was typed. */
export const tidyCode = (typed: string) =>
  bareCode(typed)
    .match(/.{1,3}/gu)
    ?.join('-') ?? '';

export function createLeague({ db, clock }: Services, owner: Player, name: string) {
  return db.$transaction(async (tx) => {
    const createdAt = clock();
    const { playerId: ownerId, name: goesBy } = await identify(tx, owner, {}, createdAt);
    if ((await tx.league.count({ where: { ownerId } })) >= LIMITS.leaguesOwned) {
      const detail = `You own ${LIMITS.leaguesOwned} leagues, which is the most. Delete one or hand it on first.`;
      throw new Problem('limit_reached', detail);
    }
    await checkRoomForLeague(tx, ownerId);

    const seat = { ...freeVariant(goesBy, []), followsPublicName: goesBy === owner.name };
    const members = { create: { ...seat, playerId: ownerId, joinedAt: createdAt } };
    const id = randomUUID();
    const contests = { create: { id: castleId(id) } };
    return tx.league.create({
      data: { id, name, code: newCode(), ownerId, createdAt, members, contests },
    });
  });
}

/** The league of a code, if it would let the caller in. */
export async function readInvitation(
  services: Services,
  code: string,
  address: string,
  playerId?: string,
) {
  const league = await guessLeague(services, code, address, playerId);
  const { seat, former } = await checkWayIn(services.db, league, playerId);
  if (playerId) await checkRoomForLeague(services.db, playerId, league.id);
  return { ...league, seat, former };
}

export async function describeInvitation(
  services: Services,
  code: string,
  { player, address }: Caller,
): Promise<Invitation> {
  const league = await readInvitation(services, code, address, player?.id);
  const { id, name, unlistsNewcomers, seat, former } = league;
  const nickname = (seat ?? former)?.name ?? (player && (await usualName(services.db, player)));
  return { name, unlistsNewcomers, nickname, id: seat && id };
}

/** Joining a second time changes nothing. A whole class may queue for the lock, so little is done under it. */
export async function joinLeague(services: Services, request: JoinLeague, caller: Caller) {
  const { code, nickname } = request;
  if (!caller.player && nickname === undefined) throw unknownPlayer();
  const { id } = await guessLeague(services, code, caller.address, caller.player?.id);

  return services.db.$transaction(async (tx) => {
    const joinedAt = services.clock();
    const { playerId, name, token } = await identify(tx, caller.player, request, joinedAt);
    if (caller.player) await checkRoomForLeague(tx, playerId, id);
    await lockLeague(tx, id);
    // Again, now that nobody can change its code or take its last place.
    const league = await findByCode(tx, code);
    if (!league) throw noSuchCode();
    const { seats, seat, former } = await checkWayIn(tx, league, playerId);
    const joined = { id, name: league.name, token };
    if (seat) return joined;

    const wanted = nickname === undefined ? (former?.name ?? name) : name;
    const named =
      nickname === undefined ? freeVariant(wanted, seats) : requireFree(wanted, seats, 'league');
    const where = { leagueId: id, playerId };
    const followsPublicName = wanted === caller.player?.name;
    await tx.membership.create({
      data: { ...where, ...named, followsPublicName, joinedAt },
      select: { name: true },
    });
    if (former) {
      await tx.formerMember.deleteMany({ where });
      await setName(tx, where, named);
    }
    return joined;
  });
}

const noSuchCode = () =>
  new Problem('not_found', 'No league has that code. Check it, and try again.');

const findByCode = (db: Db, code: string) =>
  db.league.findUnique({ where: { code: tidyCode(code) } });

/** No code is first looked up anywhere else, so every wrong one counts as a guess. */
async function guessLeague(
  { db, limits }: Services,
  code: string,
  address: string,
  playerId?: string,
) {
  const league = await limits.guess(address, playerId, () => findByCode(db, code));
  if (!league) throw noSuchCode();
  return league;
}

/** Throws unless the league has, or would take, this player. It gives what it read to find out. */
async function checkWayIn(db: Db, { id: leagueId, locked }: Rows.League, playerId?: string) {
  const seats = await db.membership.findMany({
    where: { leagueId },
    select: { playerId: true, name: true, caseKey: true, lookKey: true },
  });
  const seat = seats.find((each) => each.playerId === playerId);
  if (seat) return { seats, seat };

  const former = playerId
    ? await db.formerMember.findFirst({ where: { leagueId, playerId } })
    : undefined;
  if (former?.barred) {
    throw new Problem('league_closed', 'You were removed from this league. Ask its owner.');
  }
  if (locked) {
    throw new Problem('league_closed', 'This league is locked. Ask its owner to unlock it.');
  }
  if (seats.length >= LIMITS.leagueMembers) {
    throw new Problem('limit_reached', `This league is full, at ${LIMITS.leagueMembers} members.`);
  }
  return { seats, former };
}

/** A seat that they already have in `leagueId` needs no room. */
export async function checkRoomForLeague(
  db: Db,
  playerId: string,
  leagueId?: string,
): Promise<void> {
  const where = { playerId, leagueId: { not: leagueId } };
  if ((await db.membership.count({ where })) < LIMITS.leaguesJoined) return;
  const detail = `You are in ${LIMITS.leaguesJoined} leagues, which is the most. Leave one first.`;
  throw new Problem('limit_reached', detail);
}
