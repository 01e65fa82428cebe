import { LIMITS, raceSchema } from '@drawbridge/contract';
import { afterAll, beforeAll, expect, inject, test, vi } from 'vitest';
import { followRace } from '../../../../testing/race-stream.js';
import { RaceReader } from '../../src/races/reader.ts';
import { RaceStreams } from '../../src/races/streams.ts';
import { useApp } from '../support/app.ts';
import { accepted, newRace } from '../support/races.ts';

const app = useApp();
const PATIENT = { timeout: 20_000 };
let server;

async function listening(env) {
  const { fastify } = await app.another(env);
  return { fastify, url: await fastify.listen({ host: '127.0.0.1', port: 0 }) };
}
beforeAll(async () => (server = await listening({ MAX_IN_FLIGHT: '2' })));
afterAll(() => server.fastify.close());

const follow = (race, { token }, { url } = server) => followRace(url, race.id, token);
const names = (event) => event.standings.map(({ name }) => name);

test("another server's moves are pushed, and a racer gets only neighbours and leaders", async () => {
  const race = await newRace(
    app,
    {},
    [...'ABCDEFGHIJ'].map((letter) => letter + letter),
  );
  const screen = await follow(race, race.host);
  const phone = await follow(race, race.racers[7]);
  expect(names(await phone.until(() => true))).toEqual('AA BB CC FF GG HH II JJ'.split(' '));

  await race.start();
  await race.racers[4].answer(true, 'xyzzy');
  const fell = ({ standings: [leader] }) => leader.run?.falls === 1;
  expect(names(await screen.until(fell))).toHaveLength(10);
  expect(await phone.until(fell)).toMatchObject({ status: 'running', session: expect.any(String) });

  // Nobody asks, and the server still ends the heat.
  app.wait(120_000);
  await phone.until(({ status }) => status === 'between');
  for (const event of [...screen.events, ...phone.events]) {
    expect(raceSchema.parse(event)).toEqual(event);
    expect(JSON.stringify(event)).not.toMatch(/xyzzy|prompt/);
  }
  screen.close();
  phone.close();
});

test('a move is news only to those who see the racer, and the rest still learn of it', async () => {
  const race = await newRace(
    app,
    {},
    [...'ABCDEFGHIJ'].map((letter) => letter + letter),
  );
  await race.start();
  for (const racer of race.racers.slice(0, 3)) await racer.answer(true, true);
  const reader = new RaceReader(app.services);
  const before = await reader.read(race.id);
  const last = await follow(race, race.racers[9]);
  await last.until(({ standings }) => standings.at(-1).place === 4);

  await race.racers[3].answer(true);
  const after = await reader.read(race.id);
  const hears = ({ name }) => {
    const racer = after.race.racers.find((racer) => racer.name === name);
    return after.hasNewsSince(before, racer, 'near');
  };
  expect(race.racers.filter(hears).map(({ name }) => name)).toEqual(['BB', 'CC', 'DD', 'EE', 'FF']);
  await last.until(({ standings }) => standings.at(-1).place === 5);
  last.close();
});

test.runIf(inject('postgresUrl'))('a move that commits after a later one is read', async () => {
  const race = await newRace(app);
  await race.start();
  const [ann, ben] = race.racers;
  const { id } = await ann.session();
  const reader = new RaceReader(app.services);
  const falls = async () => {
    const { standings } = await reader.read(race.id);
    return Object.fromEntries(standings.map(({ name, run }) => [name, run.falls]));
  };
  await falls();

  await app.services.db.$transaction(async (tx) => {
    const { progress } = await tx.session.findUnique({ where: { id } });
    await tx.session.update({ where: { id }, data: { progress: { ...progress, falls: 7 } } });
    await ben.answer(true, 'xyzzy');
    expect(await falls()).toEqual({ Ann: 0, Ben: 1 });
  }, PATIENT);
  expect(await falls()).toEqual({ Ann: 7, Ben: 1 });
});

test('an open stream keeps its racer present, and ends if they are removed', async () => {
  const race = await newRace(app);
  const phone = await follow(race, race.racers[0]);
  app.wait(60_000);
  const { you } = await phone.until(({ standings: [ann, ben] }) => ben.away && !ann.away);
  await accepted(race.host.delete(`${race.path}/racers/${you.id}`));
  await phone.ended;
});

test('streams are limited per player, use no place in flight, and hold up no shutdown', async () => {
  const own = await listening({ MAX_IN_FLIGHT: '2' });
  const race = await newRace(app);
  const open = [];
  while (open.length < LIMITS.raceStreams) open.push(await follow(race, race.host, own));
  await expect(follow(race, race.host, own)).rejects.toThrow('429');
  expect((await fetch(`${own.url}/api/v1/health`)).status).toBe(200);

  open.pop().close();
  open.push(await vi.waitFor(() => follow(race, race.host, own), PATIENT));
  const closed = own.fastify.close();
  await Promise.all(open.map(({ ended }) => ended));
  own.fastify.server.closeIdleConnections();
  await closed;
});

test('a reader who takes nothing is dropped', async () => {
  const race = await newRace(app);
  const reader = new RaceReader(app.services);
  const streams = new RaceStreams(reader, app.services.clock, app.fastify.log);
  const stream = streams.open(await reader.read(race.id), race.host.id, 'all');
  // As much as some minutes of a full race.
  for (let events = 0; events < 10; events++) stream.push('x'.repeat(40_000));
  await race.join('Cat');
  await vi.waitFor(() => expect(stream.destroyed).toBe(true), PATIENT);
});
