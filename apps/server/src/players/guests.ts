// Who is behind a nickname in a race or a league.
import { randomInt } from 'node:crypto';
import type { Nickname, Player, SignedUp } from '@drawbridge/contract';
import { unknownPlayer } from '../auth/credentials.ts';
import type { Db } from '../database/client.ts';
import { lockUnbannedPlayer } from './bans.ts';
import { createPlayer } from './create.ts';
import { checkChosenName, withSuffix } from './names.ts';

/** Whoever presents a code. */
export interface Caller {
  player: Player | undefined;
  address: string;
}

/** Locks the caller's player or, for a newcomer with a nickname, makes one. */
export async function identify(
  tx: Db,
  player: Player | undefined,
  { nickname, secret }: Nickname,
  now: Date,
): Promise<{ playerId: string; name: string; token?: string }> {
  const name = nickname === undefined ? undefined : checkChosenName(nickname);
  if (player) {
    await lockUnbannedPlayer(tx, player.id);
    if (name === undefined) return { playerId: player.id, name: await usualName(tx, player) };
    await tx.player.updateMany({
      where: { id: player.id, isGuest: true },
      data: { nickname: name },
    });
    return { playerId: player.id, name };
  }
  if (name === undefined) throw unknownPlayer();
  const guest = await makeGuest(tx, name, secret, now);
  return { playerId: guest.player.id, name, token: guest.token };
}

/** A guest's own name was made for them, so they go by their last nickname. */
export async function usualName(db: Db, { id, name }: Player): Promise<string> {
  return (await guestName(db, id)) ?? name;
}

/** Their last nickname, if they are a guest. */
export async function guestName(db: Db, id: string): Promise<string | undefined> {
  const guest = await db.player.findFirst({ where: { id, isGuest: true } });
  return guest ? (guest.nickname ?? guest.name) : undefined;
}

/**
 * The player behind a nickname, locked, who stays off the public boards until they choose a name.
 * The same secret and nickname give the same player again, so a lost reply costs nothing.
 */
export async function makeGuest(
  tx: Db,
  nickname: string,
  secret: string | undefined,
  now: Date,
): Promise<SignedUp> {
  for (let least = 1_000; ; least *= 10) {
    const name = withSuffix(nickname, ` ${randomInt(least, least * 10)}`);
    const guest = await createPlayer(tx, { name, nickname, secret, unlisted: true }, now);
    if (!guest) continue;
    await lockUnbannedPlayer(tx, guest.player.id);
    return guest;
  }
}
