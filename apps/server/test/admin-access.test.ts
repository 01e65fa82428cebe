import { expect, test } from 'vitest';
import { ADMIN_TOKEN, useApp } from './support/app.ts';

const app = useApp({ STARTER_BANK: 'off' });

const FORGED = {
  host: 'localhost',
  forwarded: 'for=127.0.0.1;host=localhost',
  'x-forwarded-for': '127.0.0.1',
  'x-forwarded-host': 'localhost',
  'x-real-ip': '127.0.0.1',
};

test.each([{}, { TRUST_PROXY: '127.0.0.1', BASE_PATH: '/play' }, { ADMIN_TOKEN: '' }])(
  'with %j every admin route refuses everyone else, though they are on loopback',
  async (settings) => {
    const { anyone, fastify, services, signUp } = await app.another(settings);
    const { paths } = (await anyone.get('/openapi.json')).body;
    const routes = Object.keys(paths)
      .filter((path) => path.startsWith('/admin/'))
      .flatMap((path) => Object.keys(paths[path]).map((method) => ({ method, path })));
    expect(routes).toContainEqual({ method: 'post', path: '/admin/players/ban' });

    const { token } = await signUp();
    const strangers = [
      {},
      FORGED,
      { authorization: `Bearer ${token}` },
      { authorization: 'Bearer ' },
      { authorization: 'Bearer undefined' },
      { authorization: `Bearer ${ADMIN_TOKEN}x`, ...FORGED },
      { cookie: `drawbridge_token=${ADMIN_TOKEN}` },
    ];
    for (const { method, path } of routes) {
      const url = `${services.settings.basePath}/api/v1${path.replace(/{\w+}/g, '1')}`;
      const statusWith = async (headers) =>
        (await fastify.inject({ method, url, headers, remoteAddress: '127.0.0.1' })).statusCode;

      for (const headers of strangers) expect(await statusWith(headers), url).toBe(401);
      expect(await statusWith({ authorization: 'Bearer local' }), url).not.toBe(401);
    }
  },
);
