import type { BrowserContext } from '@playwright/test';

/** Collects what no page may do: log an error, throw, break its CSP or call another host. */
export class Watchdog {
  readonly #faults: string[] = [];
  readonly #allowed: RegExp[] = [];

  get faults(): string[] {
    return this.#faults.filter((fault) => !this.#allowed.some((pattern) => pattern.test(fault)));
  }

  /** For a test that makes a request fail on purpose, which Chromium logs as an error. */
  allow(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  async watch(context: BrowserContext, origin: string): Promise<void> {
    context.on('console', (message) => {
      if (message.type() === 'error') this.#faults.push(message.text());
    });
    context.on('weberror', (error) => this.#faults.push(String(error.error())));
    context.on('request', (request) => {
      if (new URL(request.url()).origin !== origin) this.#faults.push(`Asked for ${request.url()}`);
    });
    await context.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        console.error(`CSP: ${violatedDirective} refused ${blockedURI}`);
      });
    });
  }
}
