// Installs Drawbridge outside the checkout, from a tarball and from a git URL, and plays a game on
// each. The git URL gives what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/ensure.js';
import { bestCastleMove } from './castle-player.js';
import { serve } from './drawbridge.js';

const npm = (cwd, ...args) =>
  execFileSync('npm', [...args, '--loglevel=error'], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
  });

/** Each installs into a folder, and gives the path of the command. */
const WAYS = {
  tarball(folder) {
    npm(root, 'pack', '--pack-destination', folder);
    npm(folder, 'install', '--global', '--prefix', folder, `./${readdirSync(folder)[0]}`);
    return join(folder, 'bin', 'drawbridge');
  },
  'git URL'(folder) {
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(folder, 'install', `git+${pathToFileURL(root)}`);
    return join(folder, 'node_modules', '.bin', 'drawbridge');
  },
};

async function playOneGame({ url, call }) {
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text());
  assert.equal((await fetch(new URL(script, url))).status, 200);

  const { token } = await call('/players', { body: { name: 'Ada' } });
  let session = await call('/sessions', { token, body: { game: 'castle' } });
  while (session.status === 'playing') {
    const move = bestCastleMove(session.view);
    // A typo makes the judge read its word list, which is outside the bundle.
    if (session.seq === 1) move.text = `${move.text}x`;
    session = await call(`/sessions/${session.id}/moves`, {
      token,
      body: { seq: session.seq, move },
    });
  }
  assert.equal(session.view.level, 4);
}

for (const [way, install] of Object.entries(WAYS)) {
  const folder = mkdtempSync(join(tmpdir(), 'drawbridge-install-'));
  try {
    const command = install(folder);
    const DATA_DIR = join(folder, 'data');
    mkdirSync(DATA_DIR);
    const server = await serve({ DATA_DIR, RATE_LIMIT: 'off' }, command);
    await playOneGame(server).finally(server.stop);
    console.log(`Installed from a ${way}, it played a game to the end.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
