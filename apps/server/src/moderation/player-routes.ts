import {
  adminRenameSchema,
  issuedCodeSchema,
  playerActionSchema,
  playerListSchema,
  playerQuerySchema,
  playerRecordSchema,
} from '@drawbridge/contract';
import { PROBLEMS, type Api } from '../http/api.ts';
import { renamePlayer } from '../players/account.ts';
import { setBan } from '../players/bans.ts';
import { checkName } from '../players/names.ts';
import { issueRecoveryCode } from '../players/recovery.ts';
import type { Services } from '../services.ts';
import { describePlayer, listPlayers, noSuchPlayer, requireNamed } from './players.ts';

const response = { 200: playerRecordSchema, ...PROBLEMS };

/** The player goes in the body, as a name such as ".." cannot go in a path. */
export function playerAdminRoutes(admin: Api, { db, clock }: Services): void {
  admin.get(
    '/players',
    {
      schema: {
        summary: 'Find players, the newest first',
        querystring: playerQuerySchema,
        response: { 200: playerListSchema, ...PROBLEMS },
      },
    },
    (request) => listPlayers(db, request.query),
  );

  admin.post(
    '/players/rename',
    {
      schema: {
        summary: 'Rename a player, also to a name that the filter refuses',
        body: adminRenameSchema,
        response,
      },
    },
    async ({ body }) => {
      const player = await requireNamed(db, body.player);
      const name = checkName(body.name);
      await renamePlayer(db, player.id, name);
      return describePlayer({ ...player, name });
    },
  );

  async function changeBan(reference: string, banned: boolean) {
    const { id, bannedAt } = await requireNamed(db, reference);
    const since = banned ? (bannedAt ?? clock()) : null;
    const player = await db.$transaction((tx) => setBan(tx, id, since));
    if (!player) throw noSuchPlayer(reference);
    return describePlayer(player);
  }

  admin.post(
    '/players/ban',
    { schema: { summary: 'Ban a player', body: playerActionSchema, response } },
    ({ body }) => changeBan(body.player, true),
  );

  admin.post(
    '/players/unban',
    { schema: { summary: "Lift a player's ban", body: playerActionSchema, response } },
    ({ body }) => changeBan(body.player, false),
  );

  admin.post(
    '/players/recover',
    {
      schema: {
        summary: "Make a recovery code, which replaces the player's own",
        body: playerActionSchema,
        response: { 200: issuedCodeSchema, ...PROBLEMS },
      },
    },
    async ({ body }) => {
      const player = await requireNamed(db, body.player);
      return { player, code: await issueRecoveryCode(db, player.id) };
    },
  );
}
