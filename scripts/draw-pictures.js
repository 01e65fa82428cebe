// Redraws the pictures in apps/web/public: the link preview from the home page's own scene, and the
// icons from the favicon. Run it when either changes. CHROMIUM_PATH names the browser.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { root } from './ensure.js';

const web = join(root, 'apps/web');
const output = (name) => join(web, 'public', name);

const POSTER_STYLE = `
  .page > header, footer, main > :not(.hero), .pitch section { display: none !important; }
  .hero { height: 630px; padding-top: 110px !important; }
  .hero .scene { --focus-x: 73% !important; height: 630px !important; mask: none !important; }
  h1::before { content: 'Drawbridge'; display: block; margin-bottom: 1.25rem; color: var(--flame); font-size: 2rem; }
  .pitch p { max-width: 25rem; font-size: 1.9rem !important; }`;

/** `share` is how much of the square the tower's own box takes. A mask may crop the outer fifth. */
const ICONS = [
  { name: 'icon-192.png', size: 192, share: 1, rounded: true },
  { name: 'icon-512.png', size: 512, share: 1, rounded: true },
  { name: 'icon-maskable.png', size: 512, share: 0.75 },
  { name: 'apple-touch-icon.png', size: 180, share: 0.9 },
];

const vite = await import(pathToFileURL(createRequire(join(web, 'package.json')).resolve('vite')));
const server = await vite.createServer({ root: web, server: { port: 0 }, logLevel: 'silent' });
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium',
});
try {
  await server.listen();
  const viewport = { width: 1200, height: 630 };
  const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
  await page.route('**/api/v1/**', (route) => route.abort());
  await page.goto(server.resolvedUrls.local[0], { waitUntil: 'networkidle', timeout: 0 });
  await page.addStyleTag({ content: POSTER_STYLE });
  await page.screenshot({ path: output('preview.jpg'), quality: 92 });

  const favicon = readFileSync(output('favicon.svg'), 'utf8');
  for (const { name, size, share, rounded } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.goto('about:blank');
    await page.setContent(
      `<body style="margin: ${(size * (1 - share)) / 2}px; background: ${rounded ? 'none' : '#0f0c14'}">${favicon}`,
    );
    await page.screenshot({ path: output(name), omitBackground: true });
  }
} finally {
  await browser.close();
  await server.close();
}
