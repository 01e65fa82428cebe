import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from './problem.ts';

/** `points` requests per `duration` seconds, counted by each server for itself. */
const ALLOWANCES = {
  /** Per player: 20 a second, with room for a burst after a stalled connection. */
  play: { points: 40, duration: 2 },
  /** Per address: a hundred pupils in a minute, each of whom may try a second name. */
  signUp: { points: 200, duration: 60 },
  /** Per address: the same pupils coming back. A code is far too long to guess at this rate. */
  recover: { points: 200, duration: 60 },
  /** Per player: new names and recovery codes. */
  account: { points: 20, duration: 60 },
  /** Per player: every look at a league's code, right or wrong. */
  playerGuess: { points: 20, duration: 300 },
  /** Per address: a hundred pupils use three each to join, and may mistype as often again. */
  addressGuess: { points: 600, duration: 300 },
  /** Per player: each starts a process. */
  upload: { points: 30, duration: 300 },
};

type Allowance = keyof typeof ALLOWANCES;

/** An IPv6 user has a whole /64 to pick addresses from, so it counts as one. */
function networkOf(who: string): string {
  if (!isIPv6(who)) return who;
  const address = ipaddr.process(who);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

export class RateLimits {
  readonly #limiters = new Map<Allowance, RateLimiterMemory>();

  constructor(readonly enabled: boolean) {}

  /** Counts one request against `who`, and throws a 429 if that is one too many. */
  async spend(allowance: Allowance, who: string): Promise<void> {
    if (!this.enabled) return;
    const limiter = this.#limiters.get(allowance) ?? new RateLimiterMemory(ALLOWANCES[allowance]);
    this.#limiters.set(allowance, limiter);

    try {
      await limiter.consume(networkOf(who));
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retryAfterSeconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1_000));
      throw new Problem('rate_limited', `Too fast. Try again in ${retryAfterSeconds} s.`, {
        retryAfterSeconds,
      });
    }
  }
}
