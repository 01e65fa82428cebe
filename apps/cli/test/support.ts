import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { drawbridge, serve } from '../../../testing/drawbridge.js';
import { newInstallation } from '../../../testing/installation.js';

/** An empty installation for one test, whose servers are stopped when the test ends. */
export async function install(settings = {}) {
  const installation = await newInstallation();
  const env = { ...installation.env, ...settings };
  const servers = [];
  onTestFinished(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    installation.remove();
  });

  return {
    env,
    write: (name, content) => writeFileSync(join(env.DATA_DIR, name), content),
    run: (...args) => drawbridge(args, env),
    async serve(more) {
      servers.push(await serve({ ...env, ...more }));
      return servers.at(-1);
    },
  };
}
