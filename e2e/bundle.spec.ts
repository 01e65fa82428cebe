import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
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

/** Returns a function that weighs every script that the page has really fetched so far. */
function weighScripts(page: Page): (when: string) => number {
  const scripts = new Set<string>();
  page.on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(new URL(request.url()).pathname);
  });

  return (when) => {
    const bytes = [...scripts].reduce(
      (total, path) => total + gzipSync(readFileSync(join(WEB, path))).length,
      0,
    );
    console.log(`Gzipped JavaScript ${when}: ${bytes} bytes in ${scripts.size} files`);
    expect(scripts.size).toBeGreaterThan(1);
    return bytes;
  };
}

test('the whole home page and the castle load at most 80 KB of gzipped JavaScript', async ({
  page,
}) => {
  const weigh = weighScripts(page);
  await page.goto('/');
  await page.getByRole('link', { name: 'Privacy' }).scrollIntoViewIfNeeded();
  await expect(page.locator('article .scene')).toHaveCount(GAME_IDS.length - 1);

  await signUp(page, '/');
  await new CastlePlayer(page).roll();
  expect(weigh('with every card, to the first question')).toBeLessThanOrEqual(80_000);
});

test('so does a first visit, from the name to the ending', async ({ page }) => {
  const weigh = weighScripts(page);
  await signUp(page, '/');
  const player = new CastlePlayer(page);
  await player.climbTo('Drawbridge');
  await player.press('h', 'Heads');
  await page.getByText('The toss was fair').waitFor();
  expect(weigh('for a whole game')).toBeLessThanOrEqual(80_000);
});
