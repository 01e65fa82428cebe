import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAME_IDS } from '../packages/contract/src/constants.ts';
import { CastlePlayer } from './castle/castle-player.ts';
import { root } from '../scripts/ensure.js';
import { STARTER_BANK } from '../testing/castle-player.js';
import { expect, test } from './support/fixtures.ts';
import { signUp } from './support/players.ts';

const WEB = join(root, 'dist/web');

test('the bundle holds no question or answer', () => {
  const bundle = readdirSync(WEB, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(js|css|html|json|map)$/.test(name))
    .map((name) => readFileSync(join(WEB, name), 'utf8'))
    .join('\n');
  expect(bundle).toContain('Roll the die');

  // A short answer, such as "key", is also a word that any program uses.
  const secrets = STARTER_BANK.flatMap(({ prompt, answer }) => [prompt ?? '', answer]).filter(
    (text) => text.length >= 12,
  );
  expect(secrets.filter((secret) => bundle.includes(secret))).toEqual([]);
});

test('the whole home page and a whole castle load at most 80 KB of gzipped JavaScript', async ({
  page,
}) => {
  const scripts = new Set<string>();
  page.on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(new URL(request.url()).pathname);
  });

  await page.goto('/');
  await page.getByRole('link', { name: 'Privacy' }).scrollIntoViewIfNeeded();
  await expect(page.locator('article .scene')).toHaveCount(GAME_IDS.length - 1);

  await signUp(page, '/');
  const player = new CastlePlayer(page);
  await player.climbTo('Drawbridge');
  await player.press('h', 'Heads');
  await page.getByText('The toss was fair').waitFor();

  const bytes = [...scripts].reduce(
    (total, path) => total + gzipSync(readFileSync(join(WEB, path))).length,
    0,
  );
  console.log(`Gzipped JavaScript: ${bytes} bytes in ${scripts.size} files`);
  expect(scripts.size).toBeGreaterThan(1);
  expect(bytes).toBeLessThanOrEqual(80_000);
});
