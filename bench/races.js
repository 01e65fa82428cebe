// What a live race costs, beside a like one on Colyseus. docs/figures.md has the method.
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createDatabase, startPostgres } from '../testing/postgres.js';
import { familyCpuMs, usageOf } from './moves/harness.js';
import { startColyseus } from './races/colyseus.js';
import { startRaces } from './races/drawbridge.js';

const THINK_MS = { least: 1_000, mean: 4_000 };
const SCREENS_SAMPLED = 40;
const WARM_UP = { heats: 2, seconds: 5, haste: 20 };

const CROWDS = {
  '10x20': { racers: 200, size: 20 },
  '1x200': { racers: 200, size: 200 },
  '67x30': { racers: 2_000, size: 30 },
};

const CONTENDERS = {
  drawbridge: async (postgres) => startRaces(await createDatabase(postgres.url)),
  embedded: () => startRaces(),
  colyseus: () => startColyseus(),
  colyseus250: () => startColyseus(250),
};

const { values: flags } = parseArgs({
  options: {
    seconds: { type: 'string', default: '30' },
    crowds: { type: 'string', default: Object.keys(CROWDS).join() },
    only: { type: 'string', default: Object.keys(CONTENDERS).join() },
  },
});

const keyOf = ({ name, step, falls }) => `${name}/${step}/${falls}`;

/** Notes when each change showed, for rivals who were already on this screen. */
function screenOf(own, sightings) {
  let shown = new Map();
  return (rows) => {
    const now = performance.now();
    for (const row of rows) {
      const [before, key] = [shown.get(row.name), keyOf(row)];
      if (row.name !== own && before && before !== key) sightings.push([key, now]);
    }
    shown = new Map(rows.map((row) => [row.name, keyOf(row)]));
  };
}

async function gather(server, { racers: count, size }, sightings) {
  const [races, racers] = [[], []];
  for (let number = 0; number < count; number++) {
    if (number % size === 0) races.push(await server.race());
    const name = `Racer ${number}`;
    const isSampled = number % (count / SCREENS_SAMPLED) === 0;
    const racer = await races.at(-1).join(name, isSampled ? screenOf(name, sightings) : undefined);
    racers.push({ name, ...racer });
  }
  return { races, racers };
}

/** One heat, from its start to its scores. Gives when each change of a racer's step was sent. */
async function runHeat({ races, racers }, seconds, haste = 1) {
  for (const race of races) await race.start();
  await Promise.all(racers.map(({ begun }) => begun));

  const until = performance.now() + seconds * 1_000;
  const [sentAt, last] = [new Map(), new Map()];
  let moves = 0;
  const [least, mean] = [THINK_MS.least / haste, THINK_MS.mean / haste];
  const playing = racers.map(async ({ name, isDone, move }) => {
    for (let wait = Math.random() * mean; !isDone();) {
      if (performance.now() + wait > until) return;
      await setTimeout(wait);
      const sent = performance.now();
      const key = keyOf({ name, ...(await move()) });
      if (!sentAt.has(key)) sentAt.set(key, sent);
      last.set(name, key);
      moves++;
      wait = least - (mean - least) * Math.log(Math.random());
    }
  });
  await Promise.all([...playing, setTimeout(seconds * 1_000)]);

  for (const rows of await Promise.all(races.map((race) => race.end()))) {
    for (const row of rows ?? []) {
      if (row.begun && last.get(row.name) !== keyOf(row)) throw new Error('A move was lost');
    }
  }
  return { sentAt, moves };
}

/** Whole races at a great pace, so that the code is compiled as on a server that has been in use. */
async function warmUp(server) {
  for (let heat = 0; heat < WARM_UP.heats; heat++) {
    const room = await gather(server, CROWDS['10x20'], []);
    await runHeat(room, WARM_UP.seconds, WARM_UP.haste);
    await Promise.all([...room.racers, ...room.races].map(({ leave }) => leave()));
  }
}

async function measure(postgres, name, crowd) {
  const seconds = Number(flags.seconds);
  const server = await CONTENDERS[name](postgres);
  try {
    await warmUp(server);
    const sightings = [];
    const idleMb = usageOf(server.pid).peakMb;
    const room = await gather(server, crowd, sightings);

    const bytes = () => room.racers.reduce((total, racer) => total + racer.bytes(), 0);
    const read = () => [usageOf(server.pid).cpuMs, familyCpuMs(postgres.pid()), bytes()];
    const before = read();
    const { sentAt, moves } = await runHeat(room, seconds);
    const [cpuMs, databaseMs, received] = read().map(
      (value, index) => (value - before[index]) / seconds / crowd.racers,
    );

    const delays = sightings.map(([key, at]) => at - sentAt.get(key)).filter(Number.isFinite);
    const percentile = (share) =>
      Math.round(delays.sort((a, b) => a - b)[Math.floor(delays.length * share)]);
    const { peakMb } = usageOf(server.pid);
    return {
      moves,
      p50Ms: percentile(0.5),
      p99Ms: percentile(0.99),
      cpuMsPerRacerSecond: Number(cpuMs.toFixed(3)),
      postgresMs: Number(databaseMs.toFixed(3)),
      peakMb: Math.round(peakMb),
      addedKbPerRacer: Math.round((1_024 * (peakMb - idleMb)) / crowd.racers),
      bytesPerSecond: Math.round(received),
    };
  } finally {
    await server.stop();
  }
}

const postgres = await startPostgres({ fsync: true });
try {
  for (const crowd of flags.crowds.split(',')) {
    const figures = {};
    for (const name of flags.only.split(',')) {
      if (name === 'embedded' && crowd !== '1x200') continue;
      figures[name] = await measure(postgres, name, CROWDS[crowd]);
    }
    console.log(`Races x racers: ${crowd}`);
    console.table(figures);
  }
} finally {
  await postgres.destroy();
}
