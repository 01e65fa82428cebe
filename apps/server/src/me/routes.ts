import type { FastifyInstance, FastifyReply } from 'fastify';
import { clearCookies, renewCookies, setCookies } from '../auth/credentials.ts';
import { Problem } from '../http/problem.ts';
import { route } from '../http/routes.ts';
import { isUnlisted, setUnlisted } from '../leaderboards/listing.ts';
import { listBests } from '../leaderboards/standings.ts';
import { readInvitation } from '../leagues/joining.ts';
import { refuseIfBanned } from '../players/bans.ts';
import { guestName } from '../players/guests.ts';
import { checkChosenName } from '../players/names.ts';
import { hasRecoveryCode, issueRecoveryCode, redeemRecoveryCode } from '../players/recovery.ts';
import { renamePlayer } from '../players/rename.ts';
import { listOpenSessions } from '../sessions/read.ts';
import type { SessionServices } from '../sessions/session.ts';
import { deletePlayer, signUp } from './account.ts';
import { readHistory } from './history.ts';

export function accountRoutes(api: FastifyInstance, services: SessionServices): void {
  const { db, settings, tokenOwners, clock } = services;

  function signOut(reply: FastifyReply) {
    const { tokenHash } = reply.request;
    if (tokenHash) tokenOwners.forget(tokenHash);
    clearCookies(reply, settings);
    return {};
  }

  route(api, 'POST /players', async ({ body: { name, invitation, secret }, ip }, reply) => {
    const league =
      invitation === undefined ? undefined : await readInvitation(services, invitation, ip);
    const newcomer = { name, secret, unlisted: league?.unlistsNewcomers };
    const signedUp = await signUp(db, newcomer, clock());
    setCookies(reply, signedUp.token, settings);
    return signedUp;
  });

  route(api, 'POST /players/recover', async ({ body }, reply) => {
    const signedIn = await redeemRecoveryCode(db, body.code, clock());
    setCookies(reply, signedIn.token, settings);
    return signedIn;
  });

  route(api, 'GET /me', async ({ player }, reply) => {
    renewCookies(reply, settings);
    const nickname = await guestName(db, player.id);
    return {
      player,
      // Sessions first: reading them records any that time has ended, which may add a best.
      sessions: await listOpenSessions(services, player.id),
      bests: await listBests(db, player.id),
      unlisted: await isUnlisted(db, player.id),
      isGuest: nickname !== undefined,
      nickname,
      hasRecoveryCode: await hasRecoveryCode(db, player.id),
    };
  });

  route(api, 'GET /me/results', ({ player, query }) => readHistory(services, player.id, query));

  route(api, 'PATCH /me', async ({ player: { id }, body }) => {
    await refuseIfBanned(db, id);
    const name = checkChosenName(body.name);
    const wasGuest = (await guestName(db, id)) !== undefined;
    await db.$transaction((tx) => renamePlayer(tx, id, name));
    if (wasGuest) await setUnlisted(db, id, false);
    return { id, name };
  });

  route(api, 'POST /me/listing', async ({ player, body }) => {
    if (!body.unlisted && (await guestName(db, player.id)) !== undefined) {
      throw new Problem('not_applicable', 'Choose a public name first, on your profile.');
    }
    await setUnlisted(db, player.id, body.unlisted);
    return body;
  });

  route(api, 'POST /me/recovery-code', async ({ player }) => ({
    code: await issueRecoveryCode(db, player.id),
  }));

  route(api, 'POST /me/sign-out', async ({ tokenHash }, reply) => {
    if (tokenHash) await db.token.deleteMany({ where: { hash: tokenHash } });
    return signOut(reply);
  });

  route(api, 'DELETE /me', async ({ player }, reply) => {
    await deletePlayer(db, player.id, clock());
    return signOut(reply);
  });
}
