// Everything that one player has in a league goes to another, and joins what they have there.
import type { Db, Rows } from '../../database/client.ts';
import { setName } from '../../players/league-names.ts';
import { moveCounts } from '../../questions/answers.ts';

interface Move {
  from: string;
  to: string;
}

/** The caller has locked both players and the league. */
export async function moveSeat(tx: Db, seat: Rows.Membership, to: string): Promise<void> {
  const { leagueId, playerId: from, name, caseKey, lookKey } = seat;
  const shared = await moveRaces(tx, leagueId, { from, to });
  const contests = await tx.contest.findMany({
    where: { leagueId, NOT: { heat: { raceId: { in: shared } } } },
    select: { id: true },
  });
  await moveGames(
    tx,
    contests.map(({ id }) => id),
    { from, to },
  );

  const marks = { where: { playerId: from, assignment: { leagueId } }, data: { playerId: to } };
  await tx.attempt.updateMany(marks);
  await tx.markAppeal.updateMany(marks);

  const taker = { leagueId, playerId: to };
  await tx.formerMember.deleteMany({ where: taker });
  await tx.membership.deleteMany({ where: taker });
  await tx.membership.updateMany({
    where: { leagueId, playerId: from },
    data: { playerId: to, followsPublicName: false, seatCodeUsed: true },
  });
  await setName(tx, taker, { name, caseKey, lookKey });
  await tx.player.updateMany({ where: { id: to, isGuest: true }, data: { nickname: name } });
}

/** A player has one place in a race, so those that both ran stay as they are. It gives their ids. */
async function moveRaces(tx: Db, leagueId: string, { from, to }: Move): Promise<string[]> {
  await tx.$executeRaw`SELECT 1 FROM races WHERE league_id = ${leagueId}::uuid ORDER BY id FOR NO KEY UPDATE`;
  const ranBy = (playerId: string) => ({ leagueId, racers: { some: { playerId } } });
  const both = await tx.race.findMany({
    where: { AND: [ranBy(from), ranBy(to)] },
    select: { id: true },
  });
  const shared = both.map(({ id }) => id);

  const race = { leagueId, id: { notIn: shared } };
  await tx.race.updateMany({ where: { ...race, hostId: from }, data: { hostId: to } });
  await tx.racer.updateMany({ where: { playerId: from, race }, data: { playerId: to } });
  return shared;
}

async function moveGames(tx: Db, contests: string[], { from, to }: Move): Promise<void> {
  // In the order in which a batch of moves locks them.
  await tx.$executeRaw`
    SELECT 1 FROM sessions WHERE contest_id = ANY(${contests}::text[])
      AND player_id IN (${from}::uuid, ${to}::uuid) ORDER BY id FOR UPDATE`;
  // Of two games for one slot, the earlier is the one to carry on.
  await tx.$executeRaw`
    UPDATE sessions later SET slot = NULL FROM sessions earlier
    WHERE later.contest_id = ANY(${contests}::text[]) AND later.slot = earlier.slot
      AND later.player_id IN (${from}::uuid, ${to}::uuid)
      AND earlier.player_id IN (${from}::uuid, ${to}::uuid)
      AND (earlier.started_at, earlier.id) < (later.started_at, later.id)`;

  const of = (playerId: string) => ({ playerId, contestId: { in: contests } });
  // Of two decks, the seat's stays, unless a game that carries on draws with the other.
  const open = await tx.session.findMany({
    where: { ...of(to), slot: { not: null } },
    select: { deck: true },
  });
  await tx.deck.deleteMany({ where: { ...of(from), name: { in: open.map(({ deck }) => deck) } } });
  const decks = await tx.deck.findMany({ where: of(from), select: { name: true } });
  await tx.deck.deleteMany({ where: { ...of(to), name: { in: decks.map(({ name }) => name) } } });

  await tx.deck.updateMany({ where: of(from), data: { playerId: to } });
  await tx.session.updateMany({ where: of(from), data: { playerId: to } });
  // An old link to a run must not show the new player's name.
  await tx.result.updateMany({ where: of(from), data: { playerId: to, shared: false } });
  await moveCounts(tx, contests, from, to);
}
