import type { FastifyInstance } from 'fastify';
import { knownGame } from '../games.ts';
import { route } from '../http/routes.ts';
import { setBan } from '../leaderboards/listing.ts';
import { checkName } from '../players/names.ts';
import { issueRecoveryCode } from '../players/recovery.ts';
import { renamePlayer } from '../players/rename.ts';
import type { Services } from '../services.ts';
import { ruleInBulk } from './bulk-rulings.ts';
import { describePlayer, listPlayers, noSuchPlayer, requireNamed } from './players.ts';
import { listBoard, listResults, ruleOn } from './results.ts';
import { readSessionLog } from './session-log.ts';

export function moderationRoutes(api: FastifyInstance, { db, clock }: Services): void {
  async function changeBan(reference: string, banned: boolean) {
    const { id, bannedAt } = await requireNamed(db, reference);
    const since = banned ? (bannedAt ?? clock()) : null;
    const player = await db.$transaction((tx) => setBan(tx, id, since));
    if (!player) throw noSuchPlayer(reference);
    return describePlayer(player);
  }

  route(api, 'GET /admin/players', ({ query }) => listPlayers(db, query));
  route(api, 'POST /admin/players/ban', ({ body }) => changeBan(body.player, true));
  route(api, 'POST /admin/players/unban', ({ body }) => changeBan(body.player, false));
  route(api, 'POST /admin/players/rename', async ({ body }) => {
    const player = await requireNamed(db, body.player);
    const name = checkName(body.name);
    await db.$transaction((tx) => renamePlayer(tx, player.id, name));
    return describePlayer({ ...player, name });
  });
  route(api, 'POST /admin/players/recover', async ({ body }) => {
    const player = await requireNamed(db, body.player);
    return { player, code: await issueRecoveryCode(db, player.id) };
  });

  route(api, 'GET /admin/results', ({ query }) => listResults(db, query));
  route(api, 'GET /admin/boards/:game', ({ params, query }) =>
    listBoard(db, knownGame(params.game), query, clock()),
  );
  route(api, 'POST /admin/results/:id/:ruling', ({ params }) =>
    ruleOn(db, params.id, params.ruling),
  );
  route(api, 'POST /admin/results/:ruling', ({ params, body }) =>
    ruleInBulk(db, params.ruling, body, clock()),
  );
  route(api, 'GET /admin/sessions/:id', ({ params }) => readSessionLog(db, params.id));
}
