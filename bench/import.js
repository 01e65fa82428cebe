// What `drawbridge questions import` costs at two sizes, and what a player feels meanwhile.
// docs/figures.md has the method.
import { setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { drawbridge } from '../testing/drawbridge.js';
import { createDatabase, startPostgres } from '../testing/postgres.js';
import { writeCopies } from './copies.js';
import { startDrawbridge } from './moves/drawbridge.js';
import { drive, usageOf } from './moves/harness.js';

const WARM_UP_SECONDS = 2;
/** Twenty moves a second, the most that one player is allowed. */
const THINK_MS = 50;

const { values: flags } = parseArgs({
  options: {
    json: { type: 'boolean' },
    sizes: { type: 'string', default: '10000,100000' },
    only: { type: 'string', default: 'postgres,embedded' },
  },
});

/** /proc forgets a process when it ends, so the command reports on itself. */
const REPORT_USAGE = `--import=data:text/javascript,${encodeURIComponent(
  "process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))",
)}`;

const rounded = (value) => Number(value.toFixed(1));

async function timeImport(server, size) {
  const before = usageOf(server.pid);
  const began = performance.now();
  const { code, stdout, stderr } = await drawbridge(
    ['questions', 'import', 'copies.json', '--json'],
    { ...server.env, NODE_OPTIONS: REPORT_USAGE },
  );
  const seconds = (performance.now() - began) / 1_000;
  if (code !== 0 || JSON.parse(stdout).added !== size) throw new Error(stdout + stderr);

  const [cli, after] = [JSON.parse(stderr), usageOf(server.pid)];
  return {
    seconds: rounded(seconds),
    cliCpuSeconds: rounded((cli.userCPUTime + cli.systemCPUTime) / 1e6),
    serverCpuSeconds: rounded((after.cpuMs - before.cpuMs) / 1_000),
    cliPeakMb: Math.round(cli.maxRSS / 1_024),
    serverPeakMb: Math.round(after.peakMb),
  };
}

async function playUntil(player, work) {
  let isOver = false;
  const end = () => (isOver = true);
  work.then(end, end);

  const latencies = [];
  while (!isOver) {
    await setTimeout(THINK_MS);
    await player.prepare();
    const sent = performance.now();
    await player.move();
    latencies.push(performance.now() - sent);
  }
  latencies.sort((a, b) => a - b);
  const percentile = (share) => Math.round(latencies[Math.ceil(latencies.length * share) - 1]);
  return { moveP50Ms: percentile(0.5), moveP99Ms: percentile(0.99), moveMaxMs: percentile(1) };
}

/** One import into a fresh installation that holds the starter bank. */
async function measure(databaseUrl, size) {
  const server = await startDrawbridge(databaseUrl);
  try {
    writeCopies(server.env.DATA_DIR, size);
    const player = await server.client(1);
    await drive([player], WARM_UP_SECONDS);

    const importing = timeImport(server, size);
    const moves = await playUntil(player, importing);
    return { ...(await importing), ...moves };
  } finally {
    await server.stop();
  }
}

const sizes = flags.sizes.split(',').map(Number);
const postgres = await startPostgres({ fsync: true });
const runs = {};
const ratios = {};
try {
  for (const database of flags.only.split(',')) {
    const seconds = [];
    for (const size of sizes) {
      console.error(`Importing ${size} into ${database}…`);
      const run = await measure(
        database === 'postgres' ? await createDatabase(postgres.url) : '',
        size,
      );
      runs[`${database} ${size}`] = run;
      seconds.push(run.seconds);
    }
    ratios[database] = rounded(seconds.at(-1) / seconds[0]);
  }
} finally {
  await postgres.destroy();
}

if (flags.json) {
  console.log(JSON.stringify({ runs, ratios }, null, 2));
} else {
  console.table(runs);
  console.log('Time of the last size over the first:', ratios);
}
