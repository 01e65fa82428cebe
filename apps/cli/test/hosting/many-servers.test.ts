import { readdirSync } from 'node:fs';
import pg from 'pg';
import { Agent, fetch } from 'undici';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { STARTER_BANK } from '../../../../testing/castle-player.js';
import { startNginx, startPgBouncer } from '../../../../testing/proxies.js';
import { install } from '../support.ts';
import { FOR_BOTS, startCrowd } from './crowd.ts';

async function started(starting) {
  const program = await starting;
  onTestFinished(program.stop);
  return program;
}

async function countRows(databaseUrl, table) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query(`SELECT FROM ${table}`).finally(() => client.end())).rowCount;
}

describe.runIf(inject('postgresUrl'))('servers behind nginx', () => {
  test.each(['directly', 'through PgBouncer'])('share one PostgreSQL %s', async (how) => {
    const site = await install({ ...FOR_BOTS, TRUST_PROXY: '1' });
    const direct = site.env.DATABASE_URL;
    const DATABASE_URL = how === 'directly' ? direct : (await started(startPgBouncer(direct))).url;

    const servers = await Promise.all([site.serve({ DATABASE_URL }), site.serve({ DATABASE_URL })]);
    const migrations = readdirSync('prisma/migrations').filter((name) => /^\d/.test(name));
    expect(await countRows(direct, '_prisma_migrations')).toBe(migrations.length);
    expect(await countRows(direct, 'questions')).toBe(STARTER_BANK.length);

    const nginx = await started(startNginx(servers.map(({ url }) => url)));
    const crowd = await startCrowd([nginx.url]);
    await crowd.playOn();
    for (const { url } of servers) {
      const headers = { authorization: `Bearer ${FOR_BOTS.ADMIN_TOKEN}` };
      const metrics = await (await fetch(`${url}/api/v1/admin/metrics`, { headers })).text();
      expect(Number(/_count{.*moves",status="200"} (\d+)/.exec(metrics)[1])).toBeGreaterThan(50);
    }

    await servers[0].stop('SIGKILL');
    await crowd.playOn();
    await crowd.audit();
    expect(crowd.silences).toBe(0);
  });

  test('behind TLS and under BASE_PATH, the cookie is secure and only the own origin may write', async () => {
    const server = await (await install({ TRUST_PROXY: '1', BASE_PATH: '/fun' })).serve();
    const { tlsUrl, certificate } = await started(startNginx([server.url]));
    const dispatcher = new Agent({ connect: { ca: certificate } });
    const signUp = (origin) =>
      fetch(`${tlsUrl}/fun/api/v1/players`, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          origin,
          'x-forwarded-host': 'elsewhere.test',
        },
        body: JSON.stringify({ name: 'Ada' }),
        dispatcher,
      });

    expect((await signUp('https://elsewhere.test')).status).toBe(403);
    expect((await signUp(tlsUrl)).headers.getSetCookie()[0]).toMatch(
      /Path=\/fun; HttpOnly; Secure/,
    );

    await server.stop();
    expect(await (await signUp(tlsUrl)).json()).toMatchObject({ status: 503, code: 'unavailable' });
  });
});
