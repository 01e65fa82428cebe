// Making and deleting a player.
import type { SignedUp } from '@drawbridge/contract';
import type { PrismaClient } from '../database/client.ts';
import { setBan, setUnlisted } from '../leaderboards/listing.ts';
import { deleteLeaguesOf } from '../leagues/members.ts';
import { createPlayer, type Newcomer } from '../players/create.ts';
import { checkChosenName } from '../players/names.ts';
import { nameTaken } from '../players/rename.ts';
import { lockRacesOf } from '../races/store.ts';
import { deleteSessions } from '../sessions/upkeep.ts';
import { deleteSetsOf } from '../sets/write.ts';

export async function signUp(db: PrismaClient, newcomer: Newcomer, now: Date): Promise<SignedUp> {
  const name = checkChosenName(newcomer.name);
  const made = await db.$transaction((tx) => createPlayer(tx, { ...newcomer, name }, now));
  if (!made) throw await nameTaken(db, name);

  const { player, token, isRepeat } = made;
  // The first try may have come without the invitation.
  if (isRepeat && newcomer.unlisted) await setUnlisted(db, player.id, true);
  return { player, token };
}

export function deletePlayer(db: PrismaClient, id: string, now: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    // A ban takes their entries off the boards and tells the tallies, which no cascade can.
    await setBan(tx, id, now);
    await deleteLeaguesOf(tx, id);
    await lockRacesOf(tx, id);
    // The cascade would lose their answers from the bank's counts, and might deadlock with a move.
    await deleteSessions(tx, { playerId: id });
    await deleteSetsOf(tx, id);
    await tx.player.deleteMany({ where: { id } });
  });
}
