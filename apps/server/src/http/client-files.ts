import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { Api } from './api.ts';
import { linkPreviewTags } from './link-preview.ts';
import { Problem } from './problem.ts';

/** Serves the built client, and its page at every address that the client's own router handles. */
export async function serveClient(app: Api, folder: string, basePath: string): Promise<void> {
  const pageFile = join(folder, 'index.html');
  // In development Vite serves the client, and nothing need be built.
  if (!existsSync(pageFile)) return;

  const page = readFileSync(pageFile, 'utf8').replace(
    '<base href="/"',
    `<base href="${basePath}/"`,
  );

  await app.register(fastifyStatic, {
    root: folder,
    prefix: `${basePath}/`,
    wildcard: false,
    index: false,
    globIgnore: ['index.html', '**/*.{br,gz}'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      const isNamedByContent = path.startsWith(join(folder, 'assets') + sep);
      reply.header('cache-control', isNamedByContent ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  if (basePath) app.get(basePath, (_request, reply) => reply.redirect(`${basePath}/`));

  app.get<{ Params: { '*': string } }>(`${basePath}/*`, (request, reply) => {
    const path = request.params['*'];
    if (/^(api|assets)\/|\.\w+$/.test(path)) throw noSuchAddress();

    const tags = linkPreviewTags(`${request.protocol}://${request.host}${basePath}`, path);
    // A function, since a `$` in a replacement string has a meaning of its own.
    const html = page.replace('</head>', (end) => tags + end);
    return reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(html);
  });
}

export const noSuchAddress = () => new Problem('not_found', 'There is nothing at this address.');
