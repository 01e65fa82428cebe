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
import { namesBeside, setName } from '../players/league-names.ts';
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

/** The league of a code, if it would let the caller in. No code is looked up anywhere else. */
export async function readInvitation(
  { db, limits }: Services,
  code: string,
  address: string,
  playerId?: string,
): Promise<Rows.League> {
  const league = await limits.guess(address, playerId, () => findByCode(db, code));
  return checkInvitation(db, league, playerId);
}

export async function describeInvitation(
  services: Services,
  code: string,
  { player, address }: Caller,
): Promise<Invitation> {
  const { db } = services;
  const { id, name, unlistsNewcomers } = await readInvitation(services, code, address, player?.id);
  if (!player) return { name, unlistsNewcomers };

  const where = { leagueId: id, playerId: player.id };
  const seat = await db.membership.findFirst({ where });
  const known = seat ?? (await db.formerMember.findFirst({ where }));
  const nickname = known?.name ?? (await usualName(db, player));
  return { name, unlistsNewcomers, nickname, id: seat ? id : undefined };
}

/** Joining a second time changes nothing. */
export async function joinLeague(services: Services, request: JoinLeague, caller: Caller) {
  const { code, nickname } = request;
  if (!caller.player && nickname === undefined) throw unknownPlayer();
  const { db, limits, clock } = services;
  const found = await limits.guess(caller.address, caller.player?.id, () => findByCode(db, code));
  if (!found) throw noSuchCode();

  return db.$transaction(async (tx) => {
    const joinedAt = clock();
    const { playerId, name, token } = await identify(tx, caller.player, request, joinedAt);
    await lockLeague(tx, found.id);
    // Only now can nobody else take the last place.
    const league = await checkInvitation(tx, await findByCode(tx, code), playerId);
    const joined = { id: league.id, name: league.name, token };
    const where = { leagueId: league.id, playerId };
    if (await tx.membership.count({ where })) return joined;

    const others = await namesBeside(tx, league.id, playerId);
    const former = await tx.formerMember.findFirst({ where });
    const wanted = nickname === undefined ? (former?.name ?? name) : name;
    const named =
      nickname === undefined ? freeVariant(wanted, others) : requireFree(wanted, others, 'league');
    const followsPublicName = wanted === caller.player?.name;
    await tx.membership.createMany({ data: { ...where, ...named, followsPublicName, joinedAt } });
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

async function checkInvitation(
  db: Db,
  league: Rows.League | null,
  playerId?: string,
): Promise<Rows.League> {
  if (!league) throw noSuchCode();

  const leagueId = league.id;
  if (playerId) {
    const where = { leagueId, playerId };
    if (await db.membership.count({ where })) return league;
    if (await db.formerMember.count({ where: { ...where, barred: true } })) {
      throw new Problem('league_closed', 'You were removed from this league. Ask its owner.');
    }
    await checkRoomForLeague(db, playerId);
  }
  if (league.locked) {
    throw new Problem('league_closed', 'This league is locked. Ask its owner to unlock it.');
  }
  if ((await db.membership.count({ where: { leagueId } })) >= LIMITS.leagueMembers) {
    throw new Problem('limit_reached', `This league is full, at ${LIMITS.leagueMembers} members.`);
  }
  return league;
}

export async function checkRoomForLeague(db: Db, playerId: string): Promise<void> {
  if ((await db.membership.count({ where: { playerId } })) < LIMITS.leaguesJoined) return;
  const detail = `You are in ${LIMITS.leaguesJoined} leagues, which is the most. Leave one first.`;
  throw new Problem('limit_reached', detail);
}
