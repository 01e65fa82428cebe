// How long a mark book takes to open as its league grows, on PostgreSQL.
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp } from '../apps/server/src/app.ts';
import { openDatabase } from '../apps/server/src/database/open.ts';
import { openServices } from '../apps/server/src/server.ts';
import { readSettings } from '../apps/server/src/settings.ts';
import { createDatabase, startPostgres } from '../testing/postgres.js';

/** Members, the owner included, and assignments. */
const SIZES = [
  [50, 12],
  [100, 25],
  [200, 50],
];
const QUESTIONS = 20;
/** One attempt in so many is left open, which is the dearer kind to read. */
const OPEN_ONE_IN = 10;
const [WARM_UPS, ROUNDS] = [3, 11];

const postgres = await startPostgres({ fsync: false });
const dataDir = mkdtempSync(join(tmpdir(), 'drawbridge-bench-'));
const DATABASE_URL = await createDatabase(postgres.url);
const settings = readSettings({ DATABASE_URL, DATA_DIR: dataDir, RATE_LIMIT: 'off' });
const database = await openDatabase(settings);
const services = await openServices(settings, database, () => new Date());
const app = await buildApp(services, { localToken: 'local', clientFolder: '' });

async function call(token, path, payload) {
  const method = payload ? 'POST' : 'GET';
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const reply = await app.inject({ method, url: `/api/v1${path}`, headers, payload });
  if (reply.statusCode >= 300) throw new Error(`${path}: ${reply.body}`);
  return reply;
}
const post = async (...request) => (await call(...request)).json();

/** Open attempts are played. Finished ones are written as they would be stored, which is quicker. */
async function fill(members, assignments) {
  const { token } = await post(null, '/players', { name: `Owner of ${members}` });
  const league = await post(token, '/leagues', { name: 'Year 9' });
  const questions = Array.from({ length: QUESTIONS }, (_, at) => ({
    prompt: `What comes after ${at}?`,
    answer: String(at + 1),
  }));
  const set = await post(token, '/sets', { name: 'Counting', questions });
  const pupils = [];
  for (let number = 1; number < members; number++) {
    const pupil = await post(null, '/players', { name: `Pupil ${number} of ${members}` });
    await post(pupil.token, '/leagues/join', { code: league.code });
    pupils.push(pupil);
  }

  const path = `/leagues/${league.id}`;
  const answers = set.questions.map(({ id, answer }) => [id, answer, true]);
  const [startedAt, finishedAt] = [new Date(), new Date()];
  const finished = { answers, answered: QUESTIONS, right: QUESTIONS, startedAt, finishedAt };
  let last;
  for (let count = 0; count < assignments; count++) {
    const { id } = await post(token, `${path}/assignments`, { set: set.id });
    const isOpen = (_, at) => at % OPEN_ONE_IN === 0;
    for (const pupil of pupils.filter(isOpen)) await begin(pupil.token, id);
    await database.db.attempt.createMany({
      data: pupils
        .filter((pupil, at) => !isOpen(pupil, at))
        .map(({ player }) => ({
          ...finished,
          id: randomUUID(),
          assignmentId: id,
          playerId: player.id,
        })),
    });
    last = `${path}/assignments/${id}`;
    await post(token, `${last}/accept`, { question: set.questions[0].id, text: 'unity' });
  }
  return { token, path, last };
}

async function begin(token, assignment) {
  const { id } = await post(token, '/sessions', { game: 'castle', options: { assignment } });
  const moves = [{ type: 'roll' }, ...Array(3).fill({ type: 'answer', text: 'none' })];
  for (const [seq, move] of moves.entries())
    await post(token, `/sessions/${id}/moves`, { seq, move });
}

async function medianMs(token, path) {
  const times = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const began = performance.now();
    await call(token, path);
    if (round >= WARM_UPS) times.push(performance.now() - began);
  }
  return Math.round(times.sort((a, b) => a - b)[(ROUNDS - 1) / 2]);
}

try {
  const rows = [];
  for (const [members, assignments] of SIZES) {
    console.error(`Filling a league of ${members} with ${assignments} assignments…`);
    const { token, path, last } = await fill(members, assignments);
    await database.db.$executeRaw`ANALYZE`;
    const markBookMs = await medianMs(token, `${path}/mark-book`);
    rows.push({
      members,
      assignments,
      markBookMs,
      microsecondsPerMark: Math.round((1_000 * markBookMs) / ((members - 1) * assignments)),
      oneAssignmentMs: await medianMs(token, `${last}/marks`),
      workbookMs: await medianMs(token, `${path}/mark-book.xlsx`),
    });
  }
  console.table(rows);
} finally {
  await app.close();
  await database.close();
  await postgres.destroy();
  rmSync(dataDir, { recursive: true });
}
