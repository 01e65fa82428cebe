// A member's name in a league. Whoever changes one holds the league's lock.
import type { Db } from '../database/client.ts';
import { freeVariant } from './nicknames.ts';

/** The keys of the names that a player cannot have there. */
export const namesBeside = (db: Db, leagueId: string, playerId: string) =>
  db.membership.findMany({
    where: { leagueId, playerId: { not: playerId } },
    select: { caseKey: true, lookKey: true },
  });

/** A league's races show its names, so they change together. */
export async function setName(
  tx: Db,
  { leagueId, playerId }: { leagueId: string; playerId: string },
  data: ReturnType<typeof freeVariant>,
): Promise<void> {
  await tx.membership.updateMany({ where: { leagueId, playerId }, data });
  await tx.race.updateMany({
    where: { leagueId, racers: { some: { playerId } } },
    data: { revision: { increment: 1 } },
  });
  await tx.racer.updateMany({ where: { playerId, race: { leagueId } }, data });
}

/** Takes a new public name into the leagues where its player goes by it. Hold `lockPlayer`. */
export async function followPublicName(tx: Db, playerId: string, name: string): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM leagues JOIN memberships ON league_id = id
    WHERE player_id = ${playerId}::uuid AND follows_public_name ORDER BY id FOR UPDATE OF leagues`;
  const where = { playerId, followsPublicName: true };
  for (const seat of await tx.membership.findMany({ where })) {
    await setName(tx, seat, freeVariant(name, await namesBeside(tx, seat.leagueId, playerId)));
  }
}
