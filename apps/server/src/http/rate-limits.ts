import { isIPv6 } from 'node:net';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from './problem.ts';

/** `points` requests per `duration` seconds, counted by each server for itself. */
const ALLOWANCES = {
  /** Per player: 20 a second, with room for a burst after a stalled connection. */
  play: { points: 40, duration: 2 },
  /** Per token: finding out whose it is, which a real one needs only once. */
  tokenLookup: { points: 40, duration: 2 },
  /** Per address: a full league of 200 in a minute, each of whom may try three names. */
  signUp: { points: 600, duration: 60 },
  /** Per address: the same pupils coming back. A code is far too long to guess at this rate. */
  recover: { points: 600, duration: 60 },
  /** Per player, or a newcomer's address: as many ways into a race or league as `signUp` has into the game. */
  join: { points: 600, duration: 60 },
  /** Per player: new names and recovery codes. */
  account: { points: 20, duration: 60 },
  /** Per player: wrong guesses at a league's code. */
  playerGuess: { points: 20, duration: 300 },
  /** Per address: the same, with room for a full league to mistype three times each. */
  addressGuess: { points: 600, duration: 300 },
  /** Per player: each starts a process. */
  upload: { points: 30, duration: 300 },
  /** Per player. */
  picture: { points: 120, duration: 300 },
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
    const spent = await this.#limiter(allowance).penalty(networkOf(who));
    if (spent.consumedPoints > ALLOWANCES[allowance].points) throw tooFast(spent);
  }

  /** Looks a code up with `find`, and counts the guess only if it finds nothing. */
  async guess<Found>(
    address: string,
    playerId: string | undefined,
    find: () => Promise<Found | null>,
  ): Promise<Found | null> {
    const check = async () => {
      if (playerId) await this.#check('playerGuess', playerId);
      await this.#check('addressGuess', address);
    };
    await check();
    const found = await find();
    if (found) {
      // Guesses sent all at once pass the first check together. A right one must not stand out.
      await check();
    } else {
      // The player's first, so that one who is turned away uses no more of their classmates' share.
      if (playerId) await this.spend('playerGuess', playerId);
      await this.spend('addressGuess', address);
    }
    return found;
  }

  /** Throws a 429 if `who` has nothing left, and counts nothing. */
  async #check(allowance: Allowance, who: string): Promise<void> {
    const spent = await this.#limiter(allowance).get(networkOf(who));
    if (spent && spent.consumedPoints >= ALLOWANCES[allowance].points) throw tooFast(spent);
  }

  #limiter(allowance: Allowance): RateLimiterMemory {
    const limiter = this.#limiters.get(allowance) ?? new RateLimiterMemory(ALLOWANCES[allowance]);
    this.#limiters.set(allowance, limiter);
    return limiter;
  }
}

function tooFast({ msBeforeNext }: RateLimiterRes): Problem {
  const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / 1_000));
  return new Problem('rate_limited', `Too fast. Try again in ${retryAfterSeconds} s.`, {
    retryAfterSeconds,
  });
}
