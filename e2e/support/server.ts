import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drawbridge, serve } from '../../testing/drawbridge.js';

/** The built server, on an embedded database of its own. */
export class Server {
  readonly #dataDir = mkdtempSync(join(tmpdir(), 'drawbridge-e2e-'));
  readonly #port: number;
  #process?: Awaited<ReturnType<typeof serve>>;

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
    this.#process = await serve({
      PORT: String(this.#port),
      DATA_DIR: this.#dataDir,
      MIN_ANSWER_MS: '0',
      RATE_LIMIT: 'off',
      ...settings,
    });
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
    const { code, stdout, stderr } = await drawbridge([...args, '--json'], {
      DATA_DIR: this.#dataDir,
    });
    if (code !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  async stop(): Promise<void> {
    const stopped = await this.#process?.stop();
    if (stopped?.stderr) console.error(stopped.stderr);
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
