import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { STARTER_BANK } from './support/bank.ts';
import { expect, test } from './support/fixtures.ts';
import { signUp } from './support/players.ts';
import { ROOT } from './support/server.ts';

const WEB = join(ROOT, 'dist/web');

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

test('the home page and the castle load at most 80 KB of gzipped JavaScript', async ({ page }) => {
  const scripts = new Set<string>();
  page.on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(new URL(request.url()).pathname);
  });
  await signUp(page, '/');
  await page.getByRole('button', { name: 'Roll the die' }).waitFor();

  const bytes = [...scripts].reduce(
    (total, path) => total + gzipSync(readFileSync(join(WEB, path))).length,
    0,
  );
  console.log(`Gzipped JavaScript: ${bytes} bytes in ${scripts.size} files`);
  expect(scripts.size).toBeGreaterThan(1);
  expect(bytes).toBeLessThanOrEqual(80_000);
});
