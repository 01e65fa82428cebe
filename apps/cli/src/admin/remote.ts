import { adminTokenSchema } from '@drawbridge/server';
import { Failure } from '../failure.ts';
import { AdminClient } from './client.ts';

/** A client of the installation at `--url`, once that has answered and taken the token. */
export async function remoteClient(
  address: string,
  token: string | undefined,
): Promise<AdminClient> {
  const url = readAddress(address);
  if (!token) throw new Failure("With --url, set ADMIN_TOKEN to that installation's token.");
  const fault = adminTokenSchema.safeParse(token).error?.issues[0];
  if (fault) throw new Failure(`ADMIN_TOKEN ${fault.message}.`);

  const client = new AdminClient({ url, token });
  await client.ping().catch((error: unknown) => {
    throw explain(error, url);
  });
  return client;
}

function readAddress(address: string): string {
  const url = /^https?:\/\//.test(address) && URL.canParse(address) && new URL(address);
  if (!url) throw new Failure('--url must be an address such as https://castle.example.org');
  if (url.username || url.password) {
    throw new Failure('--url cannot hold a user or password. The token goes in ADMIN_TOKEN.');
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

function explain(error: unknown, url: string): unknown {
  const code = error instanceof Failure && 'code' in error.details && error.details.code;
  if (code === 'unauthenticated') {
    return new Failure(
      `${url} refused ADMIN_TOKEN. It must be the one that the server was started with.`,
      { code },
    );
  }
  if (code === 'not_found') {
    return new Failure(`The game is not at ${url}. Give --url its home page, with any BASE_PATH.`, {
      code,
    });
  }
  return error;
}
