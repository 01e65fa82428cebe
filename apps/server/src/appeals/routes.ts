import type { FastifyInstance } from 'fastify';
import { route } from '../http/routes.ts';
import { changeBank } from '../questions/store.ts';
import { requireOwnSession } from '../sessions/move.ts';
import type { SessionServices } from '../sessions/session.ts';
import { acceptAppeal, dismissAppeal, listAppeals } from './decide.ts';
import { lodgeAppeal } from './lodge.ts';

export function appealRoutes(api: FastifyInstance, services: SessionServices): void {
  const { db, cache, clock } = services;

  route(api, 'POST /sessions/:id/appeals', async ({ params: { id }, tokenHash, body }) => {
    const { session } = await requireOwnSession(services, { id, tokenHash });
    const { appeal } = services.contests.of(session);
    if (appeal) await appeal(session, body.seq);
    else await db.$transaction((tx) => lodgeAppeal(tx, session, body.seq, clock()));
    // The same for a repeat and for one already decided, so that it tells nothing of the answer.
    return {};
  });

  route(api, 'GET /admin/appeals', ({ query }) => listAppeals(db, query.limit));
  route(api, 'POST /admin/appeals/:id/dismiss', ({ params }) => dismissAppeal(db, params.id));
  route(api, 'POST /admin/appeals/:id/accept', async ({ params }) => {
    const accepted = await changeBank(db, (tx) => acceptAppeal(tx, params.id, clock()));
    await cache.refreshBeforeReply();
    return accepted;
  });
}
