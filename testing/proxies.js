// nginx and PgBouncer on loopback, as a host would put them in front of servers and PostgreSQL.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, untilListening } from './ports.js';
import { unprivilegedUser } from './postgres.js';

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'drawbridge-proxy-'));
  chmodSync(folder, 0o755);
  return folder;
}

async function run(program, args, folder, port, user) {
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn(program, args, {
    cwd: folder,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    ...user,
  });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const exited = once(child, 'exit');
  await Promise.race([
    untilListening(port),
    exited.then(() => Promise.reject(new Error(`${program}: ${log}`))),
  ]);

  return async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true });
  };
}

/** The shipped deploy/nginx.conf, with these servers, and a TLS port beside the plain one. */
export async function startNginx(serverUrls) {
  const folder = scratchFolder();
  const [port, tlsPort] = [await freePort(), await freePort()];
  execFileSync(
    'openssl',
    'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(
      ' ',
    ),
    { cwd: folder, stdio: 'pipe' },
  );

  const site = readFileSync(new URL('../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace('server app:3000;', serverUrls.map((url) => `server ${new URL(url).host};`).join(' '))
    .replace(
      'listen 8080;',
      `listen 127.0.0.1:${port}; listen 127.0.0.1:${tlsPort} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;`,
    );
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; pid pid; error_log stderr emerg; events {} http { ${temporaryPaths.join(' ')}\n${site} }`,
  );

  return {
    url: `http://127.0.0.1:${port}`,
    tlsUrl: `https://127.0.0.1:${tlsPort}`,
    certificate: readFileSync(join(folder, 'cert.pem')),
    stop: await run('nginx', ['-p', folder, '-c', 'nginx.conf'], folder, port),
  };
}

/** Transaction mode, with so few connections that every client keeps changing its own. */
export async function startPgBouncer(databaseUrl) {
  const folder = scratchFolder();
  const url = new URL(databaseUrl);
  const port = await freePort();
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]
* = host=127.0.0.1 port=${url.port} user=${url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`,
  );
  url.port = port;
  return {
    url: url.href,
    stop: await run('pgbouncer', ['pgbouncer.ini'], folder, port, unprivilegedUser()),
  };
}
