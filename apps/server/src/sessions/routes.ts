import { picturesIn } from '@drawbridge/contract';
import type { FastifyInstance } from 'fastify';
import { unknownPlayer } from '../auth/credentials.ts';
import { knownGame } from '../games.ts';
import { route } from '../http/routes.ts';
import { sendPicture } from '../pictures/store.ts';
import { Gathering } from './gathering.ts';
import { makeMove, requireOwnSession } from './move.ts';
import { catchUp, present, readLobby } from './read.ts';
import type { SessionServices } from './session.ts';
import { startSession } from './start.ts';

/** Views are built from allowed fields, and the tests hold them to the schema, so none is checked here. */
const UNCHECKED = { serializerCompiler: () => (reply: unknown) => JSON.stringify(reply) };

/** By field, and not by text, since a player could type an id as an answer. */
function showsPicture(view: unknown, id: string): boolean {
  if (typeof view !== 'object' || view === null) return false;
  return (
    picturesIn([view]).includes(id) || Object.values(view).some((part) => showsPicture(part, id))
  );
}

export function sessionRoutes(api: FastifyInstance, services: SessionServices): void {
  const { tokenOwners, metrics, clock } = services;
  const gathering = new Gathering();

  route(api, 'GET /games/:game', ({ params, player }) =>
    readLobby(services, knownGame(params.game), player?.id),
  );

  route(api, 'POST /sessions', async ({ player, body }, reply) => {
    const { session, isNew } = await startSession(services, player, body);
    if (isNew) metrics.starts.inc({ game: session.game, mode: session.mode });
    else reply.code(200);
    const now = clock();
    return present(services, await catchUp(services, session, now), now);
  });

  route(
    api,
    'GET /sessions/:id',
    async ({ params: { id }, tokenHash }) => {
      const now = clock();
      const { session } = await requireOwnSession(services, { id, tokenHash });
      tokenOwners.remember(tokenHash, session.playerId);
      return present(services, await catchUp(services, session, now), now);
    },
    UNCHECKED,
  );

  route(api, 'GET /sessions/:id/pictures/:picture', async ({ params, tokenHash }, reply) => {
    const { session } = await requireOwnSession(services, { id: params.id, tokenHash });
    const { view } = await present(services, session, clock());
    return sendPicture(reply, services.db, params.picture, () =>
      showsPicture(view, params.picture),
    );
  });

  route(
    api,
    'POST /sessions/:id/moves',
    async ({ params: { id }, tokenHash, body }) => {
      // Read on arrival, so that waiting for the database costs the player nothing.
      const now = clock();
      if (!tokenHash) throw unknownPlayer();
      await gathering.wait(id);
      const session = await makeMove(services, { id, tokenHash }, body, now);
      gathering.noteMove(session);
      return present(services, session, now);
    },
    UNCHECKED,
  );
}
