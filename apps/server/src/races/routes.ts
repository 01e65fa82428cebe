import { picturesIn, type HeatReview } from '@drawbridge/contract';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { setCookies } from '../auth/credentials.ts';
import { Problem } from '../http/problem.ts';
import { route, sendDownload } from '../http/routes.ts';
import { sendPicture } from '../pictures/store.ts';
import type { SessionServices } from '../sessions/session.ts';
import { endHeat, startHeat } from './heats.ts';
import { changeRace, createRace, rematch } from './hosting.ts';
import { joinRace, leaveRace, readInvitation, removeRacer } from './joining.ts';
import { RaceReader } from './reader.ts';
import { listRaces, resultsCsv } from './results.ts';
import { reviewHeat } from './review.ts';
import { lockRace, requireHost, requireRacer } from './store.ts';
import { RaceStreams } from './streams.ts';
import { deleteRace } from './upkeep.ts';

export function raceRoutes(api: FastifyInstance, services: SessionServices): void {
  const reader = new RaceReader(services);
  joiningRoutes(api, services);
  viewingRoutes(api, services, reader);
  hostRoutes(api, services, reader);
}

function joiningRoutes(api: FastifyInstance, services: SessionServices): void {
  route(api, 'POST /races', async ({ player, body }, reply) => {
    const created = await createRace(services, player, body);
    if (created.token) setCookies(reply, created.token, services.settings);
    return created;
  });
  route(api, 'POST /races/invitation', ({ player, body, ip }) =>
    readInvitation(services, body.code, { player, address: ip }),
  );
  route(api, 'POST /races/join', async ({ player, body, ip }, reply) => {
    const joined = await joinRace(services, body, { player, address: ip });
    if (joined.token) setCookies(reply, joined.token, services.settings);
    return joined;
  });
  route(api, 'POST /races/:id/leave', async ({ player, params }) => {
    await leaveRace(services, params.id, player.id);
    return {};
  });
}

function viewingRoutes(api: FastifyInstance, services: SessionServices, reader: RaceReader): void {
  const { db, clock } = services;
  const streams = new RaceStreams(reader, clock, api.log);
  api.addHook('preClose', (done) => {
    streams.close();
    done();
  });

  async function visit(id: string, playerId: string) {
    const view = await reader.read(id);
    const racer = requireRacer(view.race, playerId);
    await reader.see(view, [playerId]);
    return { view, racer };
  }

  route(api, 'GET /races', ({ player, query }) => listRaces(services, player.id, query));

  route(api, 'GET /races/:id', async ({ player, params, query }) => {
    const { view, racer } = await visit(params.id, player.id);
    return view.for(racer, query.standings ?? 'all', clock());
  });

  route(api, 'GET /races/:id/events', async ({ player, params, query }, reply) => {
    const { view, racer } = await visit(params.id, player.id);
    const extent = query.standings ?? (racer.role === 'presenting' ? 'all' : 'near');
    if (extent === 'all') requireHost(view.race, player.id);

    const stream = streams.open(view, player.id, extent);
    // The caller may have gone while the race was being read.
    if (reply.raw.destroyed) stream.destroy();
    reply.raw.once('close', () => stream.destroy());
    // A body that ends with its connection needs no chunks, so an event is one write and not four.
    reply.raw.useChunkedEncodingByDefault = false;
    return reply
      .type('text/event-stream; charset=utf-8')
      .headers({ 'x-accel-buffering': 'no', 'cache-control': 'no-store, no-transform' })
      .send(stream);
  });

  // A whole room asks for the same review at the same moment.
  const reviews = new LRUCache<string, HeatReview, string>({
    max: 200,
    ttl: 60_000,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => reviewHeat(db, context),
  });
  async function readReview(params: { id: string; heat: number }, playerId: string) {
    const { race } = (await visit(params.id, playerId)).view;
    const heat = race.heats.find(({ number }) => number === params.heat);
    if (!heat?.scores) throw new Problem('not_found', 'No such heat has ended.');
    return reviews.forceFetch(`${heat.contestId}/${race.revision}`, { context: heat.contestId });
  }
  route(api, 'GET /races/:id/heats/:heat/review', ({ player, params }) =>
    readReview(params, player.id),
  );
  route(api, 'GET /races/:id/heats/:heat/pictures/:picture', async ({ player, params }, reply) => {
    const named = picturesIn((await readReview(params, player.id)).questions);
    return sendPicture(reply, db, params.picture, () => named.includes(params.picture));
  });
}

function hostRoutes(api: FastifyInstance, services: SessionServices, reader: RaceReader): void {
  route(api, 'POST /races/:id/start', async ({ player, params, body }) => {
    // Reading ends a heat in which all have finished, if nobody has looked since.
    await reader.read(params.id);
    await startHeat(services, params.id, player.id, body.heat);
    return {};
  });
  route(api, 'POST /races/:id/end-heat', async ({ player, params, body }) => {
    await endHeat(services, params.id, player.id, body.heat);
    return {};
  });
  route(api, 'PATCH /races/:id', async ({ player, params, body }) => {
    await changeRace(services, params.id, player.id, body);
    return {};
  });
  route(api, 'DELETE /races/:id', async ({ player, params }) => {
    await services.db.$transaction(async (tx) => {
      const race = await lockRace(tx, params.id);
      requireHost(race, player.id);
      await deleteRace(tx, race);
    });
    return {};
  });
  route(api, 'DELETE /races/:id/racers/:racer', async ({ player, params }) => {
    await removeRacer(services, params.id, player.id, params.racer);
    return {};
  });
  route(api, 'POST /races/:id/rematch', async ({ player, params }) => {
    await reader.read(params.id);
    return rematch(services, params.id, player.id);
  });
  route(api, 'GET /races/:id/results.csv', async ({ player, params }, reply) => {
    const view = await reader.read(params.id);
    requireHost(view.race, player.id);
    return sendDownload(reply, 'race-results', 'csv', resultsCsv(view));
  });
}
