// A seat code moves a member's seat to another player. It never opens the account that had the seat.
import {
  SEAT_CODE_LENGTH,
  type Invitation,
  type JoinLeague,
  type SeatCode,
} from '@drawbridge/contract';
import { hashToken } from '../../auth/credentials.ts';
import type { Db, Rows } from '../../database/client.ts';
import { lockPlayer } from '../../database/locks.ts';
import { Problem } from '../../http/problem.ts';
import { refuseIfBanned } from '../../players/bans.ts';
import { makeGuest, type Caller } from '../../players/guests.ts';
import { bareCode, randomCode } from '../../players/invitation-codes.ts';
import type { Services } from '../../services.ts';
import { lockLeague, ownedBy, type Access } from '../access.ts';
import { checkRoomForLeague, tidyCode } from '../joining.ts';
import { SHOWN } from '../members.ts';
import { changeSeat } from './changes.ts';
import { countMarks } from './losses.ts';
import { moveSeat } from './move-seat.ts';

const LASTS_MS = 24 * 60 * 60_000;

type Seat = Rows.Membership & { league: Rows.League };

export const isSeatCode = (typed: string) => bareCode(typed).length === SEAT_CODE_LENGTH;

const isOrdinary = (seat: Rows.Membership, { ownerId }: Rows.League) =>
  !seat.isCoOwner && seat.playerId !== ownerId;

const noSuchCode = () =>
  new Problem(
    'not_found',
    "That seat code is mistyped, used or more than a day old. Check it, or ask the league's owner for another.",
  );

export function issueSeatCode(
  { db, clock }: Services,
  caller: Access,
  playerId: string,
): Promise<SeatCode> {
  return changeSeat(db, caller, playerId, async (tx, seat, { league }) => {
    if (!isOrdinary(seat, league)) {
      throw new Problem('forbidden', "Only an ordinary member's seat can be moved.");
    }
    const code = randomCode(SEAT_CODE_LENGTH);
    const expiresAt = new Date(clock().getTime() + LASTS_MS);
    await tx.membership.updateMany({
      where: { leagueId: league.id, playerId },
      data: { seatCodeHash: hashToken(code), seatCodeExpiresAt: expiresAt, seatCodeUsed: false },
    });
    return { code: tidyCode(code), expiresAt: expiresAt.toISOString() };
  });
}

async function findSeat(db: Db, code: string, now: Date): Promise<Seat | null> {
  const seat = await db.membership.findFirst({
    where: { seatCodeHash: hashToken(bareCode(code)), seatCodeExpiresAt: { gt: now }, ...SHOWN },
    include: { league: true },
  });
  return seat && isOrdinary(seat, seat.league) ? seat : null;
}

async function guessSeat({ db, limits, clock }: Services, code: string, caller: Caller) {
  const find = () => findSeat(db, code, clock());
  const seat = await limits.guess(caller.address, caller.player?.id, find);
  if (!seat) throw noSuchCode();
  return seat;
}

/** Throws unless this player, or a newcomer, may take a seat that is another's. */
async function checkTaker(db: Db, { leagueId, name, seatCodeUsed }: Seat, playerId?: string) {
  if (seatCodeUsed) throw noSuchCode();
  if (!playerId) return;
  if (await db.league.count({ where: { id: leagueId, ...ownedBy(playerId) } })) {
    const detail = `This code is for ${name}, and you are one of the league's owners. It must be used in ${name}'s own browser.`;
    throw new Problem('league_closed', detail);
  }
  await checkRoomForLeague(db, playerId, leagueId);
}

export async function readSeatInvitation(
  services: Services,
  code: string,
  caller: Caller,
): Promise<Invitation> {
  const { db } = services;
  const seat = await guessSeat(services, code, caller);
  const { id: leagueId, name, unlistsNewcomers } = seat.league;
  const invitation = { name, unlistsNewcomers, nickname: seat.name };
  const playerId = caller.player?.id;
  if (playerId === seat.playerId) return { ...invitation, id: leagueId };
  await checkTaker(db, seat, playerId);

  const where = { leagueId, playerId };
  const own =
    playerId &&
    ((await db.membership.findFirst({ where })) ?? (await db.formerMember.findFirst({ where })));
  const marks = await countMarks(db, leagueId, seat.playerId);
  if (!own) return { ...invitation, seat: { marks } };
  const merges = { name: own.name, marks: await countMarks(db, leagueId, own.playerId) };
  return { ...invitation, seat: { marks, merges } };
}

/** Whoever has the seat may send its code again, and nothing changes. */
export async function takeSeat(services: Services, { code, secret }: JoinLeague, caller: Caller) {
  const found = await guessSeat(services, code, caller);

  return services.db.$transaction(async (tx) => {
    const now = services.clock();
    const { player, token } = caller.player
      ? { player: caller.player, token: undefined }
      : await makeGuest(tx, found.name, secret, now);
    for (const id of [player.id, found.playerId].sort()) await lockPlayer(tx, id);
    await refuseIfBanned(tx, player.id);
    await lockLeague(tx, found.leagueId);

    const seat = await findSeat(tx, code, now);
    if (!seat) throw noSuchCode();
    if (seat.playerId !== player.id) {
      await checkTaker(tx, seat, player.id);
      await moveSeat(tx, seat, player.id);
    }
    return { id: seat.leagueId, name: seat.league.name, token };
  });
}
