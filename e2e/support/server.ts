import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The built server, on an embedded database of its own. */
export class Server {
  readonly #dataDir = mkdtempSync(join(tmpdir(), 'drawbridge-e2e-'));
  readonly #port: number;
  #process?: ChildProcess;

  constructor(port: number) {
    this.#port = port;
  }

  /** Where the browser finds it: see the host rule in playwright.config.ts. */
  get origin(): string {
    return `http://drawbridge.test:${this.#port}`;
  }

  /** Where the tests themselves find it. */
  get loopback(): string {
    return `http://127.0.0.1:${this.#port}`;
  }

  async start(settings: Record<string, string> = {}): Promise<void> {
    const env = {
      PATH: process.env.PATH,
      PORT: String(this.#port),
      DATA_DIR: this.#dataDir,
      MIN_ANSWER_MS: '0',
      RATE_LIMIT: 'off',
      ...settings,
    };
    const child = spawn(process.execPath, ['bin.js', 'serve'], {
      cwd: ROOT,
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    this.#process = child;

    const health = `${this.loopback}${settings.BASE_PATH ?? ''}/api/v1/health`;
    const isUp = () =>
      fetch(health).then(
        ({ ok }) => ok,
        () => false,
      );
    while (!(await isUp())) {
      if (child.exitCode !== null) throw new Error(`The server exited with ${child.exitCode}`);
      await sleep(100);
    }
  }

  /** Calls the API as an outside client would. */
  async post(path: string, body: object, token?: string) {
    const response = await fetch(`${this.loopback}/api/v1${path}`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`POST ${path}: ${await response.text()}`);
    return response.json();
  }

  /** Runs an admin command on this server, and gives its JSON. */
  async admin(...args: string[]) {
    const options = { cwd: ROOT, env: { PATH: process.env.PATH, DATA_DIR: this.#dataDir } };
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['bin.js', ...args, '--json'],
      options,
    );
    return JSON.parse(stdout);
  }

  async stop(): Promise<void> {
    const child = this.#process;
    if (child?.kill('SIGTERM')) await once(child, 'exit');
  }

  /** Keeps the data, and forgets any earlier settings. */
  async restart(settings?: Record<string, string>): Promise<void> {
    await this.stop();
    await this.start(settings);
  }

  /** Restarts with the server's clock at an instant, from which it runs on. */
  restartAt(instant: string): Promise<void> {
    return this.restart({
      NODE_OPTIONS: `--import ${new URL('shifted-clock.js', import.meta.url).href}`,
      CLOCK_SHIFT_MS: String(Date.parse(instant) - Date.now()),
    });
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.#dataDir, { recursive: true, force: true });
  }
}

/** The wanted port if it is free, and otherwise any that is. */
export async function freePort(wanted: number): Promise<number> {
  const probe = createServer().listen(wanted, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (wanted === 0) throw error;
    return freePort(0);
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
