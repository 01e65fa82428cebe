/** Enough for one of them to be a quick trip, and few enough to follow a network that changes. */
const TRIPS_KEPT = 8;

/** Covers the rounding of both clocks, and a trip a little quicker than any so far. */
const MARGIN_MS = 20;

/**
 * Tells what the session's clock will read when a request sent now arrives. Each reply gives the
 * time at which its request arrived, so the quickest recent trip is an estimate that errs early.
 */
export class ArrivalClock {
  #leads: number[] = [];

  record(sentAt: number, arrivedAtMs: number): void {
    this.#leads = [...this.#leads, arrivedAtMs - sentAt].slice(-TRIPS_KEPT);
  }

  forget(): void {
    this.#leads = [];
  }

  /** Never less than `shownMs`, the clock as the page has it, which the server's has passed. */
  read(shownMs: number): number {
    if (this.#leads.length === 0) return shownMs;
    return Math.max(shownMs, performance.now() + Math.min(...this.#leads) - MARGIN_MS);
  }
}
