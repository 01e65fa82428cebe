// A throwaway PostgreSQL server on loopback, for tests and benchmarks.
import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { freePort } from './ports.js';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/** In PG_BIN, else where Debian keeps them, else on PATH. */
function program(name) {
  if (process.env.PG_BIN) return join(process.env.PG_BIN, name);
  const installed = (existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [])
    .sort((a, b) => b - a)
    .map((version) => join(DEBIAN_VERSIONS, version, 'bin', name));
  return installed.find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres({ fsync = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'drawbridge-postgres-'));
  const user = unprivilegedUser();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { cwd: folder, ...user };
  const run = (name, ...args) =>
    promisify(execFile)(program(name), ['-D', 'cluster', ...args], options);

  const port = await freePort();
  const settings = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: folder,
    fsync,
    // Far from UTC, to show up any time that depends on the server's zone.
    timezone: 'Pacific/Auckland',
  }).map(([name, value]) => `-c ${name}=${value}`);

  const start = () => run('pg_ctl', '-l', 'log', '-o', settings.join(' '), '--wait', 'start');
  const stop = (mode = 'fast') => run('pg_ctl', '-m', mode, '--wait', 'stop');

  await run('initdb', '-U', 'drawbridge', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();

  return {
    url: `postgresql://drawbridge@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async destroy() {
      if (existsSync(join(folder, 'cluster', 'postmaster.pid'))) await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** The address of a new, empty database on the server. */
export async function createDatabase(serverUrl) {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return new URL(name, serverUrl).href;
}
