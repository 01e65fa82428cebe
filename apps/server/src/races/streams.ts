// Pushing a race to its viewers by server-sent events. Each server polls for the races that it has
// viewers of, which needs no LISTEN, and so passes PgBouncer.
import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { LIMITS, RACE_HEARTBEAT_MS } from '@drawbridge/contract';
import type { FastifyBaseLogger } from 'fastify';
import { isOutage } from '../database/outage.ts';
import { Problem, unavailable } from '../http/problem.ts';
import type { RaceReader } from './reader.ts';
import type { Extent, RaceView } from './view.ts';

const POLL_MS = 250;
/** A change that is not news waits for the next event, for at most this many polls. */
const POLLS_OF_PATIENCE = 4;
const RECONNECT_MS = 1_000;
/** What may wait for a reader beyond the system's own buffers: a few of the largest events. */
const BACKLOG_BYTES = 128 * 1_024;
const STREAMS_PER_SERVER = 10_000;

interface Viewer {
  playerId: string;
  extent: Extent;
  stream: Readable;
  /** What they were last sent, when, and how many polls ago. */
  sent: RaceView;
  sentAt: number;
  pollsSince: number;
  hasEnded?: boolean;
}

export class RaceStreams {
  readonly #rooms = new Map<string, Set<Viewer>>();
  readonly #perPlayer = new Map<string, number>();
  #count = 0;
  #isPolling = false;
  #isClosed = false;

  constructor(
    private readonly reader: RaceReader,
    private readonly clock: () => Date,
    private readonly log: FastifyBaseLogger,
  ) {}

  /** The body of the reply. It begins with `view`, and ends when it is destroyed. */
  open(view: RaceView, playerId: string, extent: Extent): Readable {
    const held = this.#perPlayer.get(playerId) ?? 0;
    if (this.#isClosed || this.#count >= STREAMS_PER_SERVER) {
      throw unavailable('This server can hold no more streams. Poll instead.');
    }
    if (held >= LIMITS.raceStreams) {
      const detail = `You hold ${held} streams, which is the most. Close one, or poll instead.`;
      throw new Problem('rate_limited', detail, { retryAfterSeconds: 10 });
    }

    const { id } = view.race;
    // With an encoding, text goes to the socket as it is, and is not copied to a buffer first.
    const stream = new Readable({ encoding: 'utf8', read: () => undefined });
    const viewer = { playerId, extent, stream, sent: view, sentAt: 0, pollsSince: 0 };
    const room = this.#rooms.get(id) ?? new Set();
    this.#rooms.set(id, room.add(viewer));
    this.#tally(playerId, 1);
    stream.once('close', () => {
      this.#tally(playerId, -1);
      room.delete(viewer);
      if (room.size === 0) this.#rooms.delete(id);
    });

    stream.push(`retry: ${RECONNECT_MS}\n`);
    offer(viewer, view, this.clock());
    if (!this.#isPolling) void this.#poll();
    return stream;
  }

  /** Browsers reconnect by themselves, to whichever server is up. */
  close(): void {
    this.#isClosed = true;
    for (const room of this.#rooms.values()) room.forEach(hangUp);
  }

  #tally(playerId: string, change: number): void {
    const held = (this.#perPlayer.get(playerId) ?? 0) + change;
    if (held > 0) this.#perPlayer.set(playerId, held);
    else this.#perPlayer.delete(playerId);
    this.#count += change;
  }

  async #poll(): Promise<void> {
    this.#isPolling = true;
    // A race that is slow, as when its heat ends, holds up no other.
    const busy = new Set<string>();
    while (this.#rooms.size > 0) {
      await setTimeout(POLL_MS, undefined, { ref: false });
      if (this.#isClosed) break;
      for (const [id, room] of this.#rooms) {
        if (busy.has(id)) continue;
        busy.add(id);
        void this.#refresh(id, room).finally(() => busy.delete(id));
      }
    }
    this.#isPolling = false;
  }

  async #refresh(id: string, room: Set<Viewer>): Promise<void> {
    try {
      const view = await this.reader.read(id);
      const now = this.clock();
      for (const viewer of room) offer(viewer, view, now);
      await this.reader.see(
        view,
        Array.from(room, ({ playerId }) => playerId),
      );
    } catch (error) {
      // On reconnecting, each viewer is told what the matter is.
      room.forEach(hangUp);
      if (this.#isClosed || error instanceof Problem || isOutage(error as Error)) return;
      this.log.warn({ err: error }, 'Could not read a race');
    }
  }
}

/** Writing to sockets is the largest cost of a race, so a viewer is written to only for a reason. */
function offer(viewer: Viewer, view: RaceView, now: Date): void {
  const { stream, sent, extent } = viewer;
  if (viewer.hasEnded) return;
  const racer = view.racerOf(viewer.playerId);
  if (!racer || stream.readableLength > BACKLOG_BYTES) {
    hangUp(viewer);
    return;
  }

  viewer.pollsSince++;
  const isDue =
    now.getTime() - viewer.sentAt >= RACE_HEARTBEAT_MS ||
    view.hasNewsSince(sent, racer, extent) ||
    (viewer.pollsSince >= POLLS_OF_PATIENCE && view.differsFrom(sent, racer, extent));
  if (!isDue) return;

  stream.push(`data: ${view.textFor(racer, extent, now)}\n\n`);
  viewer.sent = view;
  viewer.sentAt = now.getTime();
  viewer.pollsSince = 0;
}

/** A reader who is behind would never take the end of the stream, so theirs is cut. */
function hangUp(viewer: Viewer): void {
  viewer.hasEnded = true;
  if (viewer.stream.readableLength > 0) viewer.stream.destroy();
  else viewer.stream.push(null);
}
