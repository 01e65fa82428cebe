// A race as it stands now.
import { LRUCache } from 'lru-cache';
import { batched } from '../database/batching.ts';
import { isId } from '../database/ids.ts';
import type { SessionServices } from '../sessions/session.ts';
import { settleRace } from './heats.ts';
import { activityIn, pulseQuery, type Pulse } from './pulse.ts';
import { AWAY_MS, isEveryoneThere } from './presence.ts';
import { noSuchRace, openHeat, readRace } from './store.ts';
import { RaceRevision, RaceView } from './view.ts';

/** With a longer gap between two reads, this server may have missed something. */
const LONGEST_GAP_MS = 10_000;
/** A ban raises no revision, and shows after this long. */
const RELOAD_MS = 30_000;

interface Watch {
  since: number;
  readAt: number;
  /** The latest, which `view` holds. */
  pulse: Pulse;
  view: RaceView;
}

export class RaceReader {
  readonly #watches = new LRUCache<string, Watch>({
    max: 1_000,
    ttl: RELOAD_MS,
    ttlAutopurge: true,
  });
  readonly #loads = new LRUCache<string, { revision: number; done: Promise<RaceRevision> }>({
    max: 1_000,
    ttl: RELOAD_MS,
    ttlAutopurge: true,
  });
  readonly #settling = new Map<string, Promise<void>>();
  readonly #pulseOf: ReturnType<typeof pulseQuery>;
  readonly #see = batched((ids: readonly string[]) => this.#writeSightings(ids));

  constructor(private readonly services: SessionServices) {
    this.#pulseOf = pulseQuery(services);
  }

  /** It holds every change made before the call. A heat that is due is ended first. */
  async read(id: string, maySettle = true): Promise<RaceView> {
    const last = this.#watches.get(id);
    const { pulse, view } = await this.#look(id, last);
    const { race, activity } = view;
    const now = this.services.clock();

    const readAt = now.getTime();
    const since = last && readAt - last.readAt <= LONGEST_GAP_MS ? last.since : readAt;
    const trustAbsence = readAt - since >= AWAY_MS;
    const heat = openHeat(race);
    if (maySettle && heat) {
      if (now >= heat.endsAt || isEveryoneThere(race, activity, now, trustAbsence)) {
        await this.#settle(id, trustAbsence);
        return this.read(id, false);
      }
    }

    this.#watches.set(id, { since, readAt, pulse, view });
    return view;
  }

  /** Notes that these players are there, if the last note is getting old. */
  async see(view: RaceView, playerIds: string[]): Promise<void> {
    const unseen = playerIds.filter((playerId) => view.activity.unseen.has(playerId));
    const racers = unseen.flatMap((playerId) => view.racerOf(playerId) ?? []);
    await Promise.all(racers.map(({ id }) => this.#see(id)));
  }

  /** Only the runs that have changed since `last` are read. */
  async #look(id: string, last?: Watch): Promise<Pick<Watch, 'pulse' | 'view'>> {
    const pulse = isId(id) && (await this.#pulseOf({ id, since: last?.pulse.horizon }));
    if (!pulse) throw noSuchRace();

    const revision = await this.#load(id, pulse.revision);
    // A heat began between the two queries.
    if (revision.race.heats.length !== (pulse.heat ?? 0)) return this.#look(id);
    // The runs that are known may be another heat's, or some may have been deleted.
    if (last && pulse.heat && last.view.revision !== revision) return this.#look(id);

    const now = this.services.clock();
    if (last?.view.revision === revision && last.view.holdsAt(now)) {
      if (!pulse.runs && pulse.unseen === last.pulse.unseen) return { pulse, view: last.view };
    }
    const activity = activityIn(pulse, last?.view.activity);
    return { pulse, view: new RaceView(revision, activity, now) };
  }

  #settle(id: string, trustAbsence: boolean): Promise<void> {
    const settling =
      this.#settling.get(id) ??
      settleRace(this.services, id, trustAbsence).finally(() => this.#settling.delete(id));
    this.#settling.set(id, settling);
    return settling;
  }

  #load(id: string, revision: number): Promise<RaceRevision> {
    const last = this.#loads.get(id);
    if (last && last.revision >= revision) return last.done;

    const done = loadRace(this.services, id);
    this.#loads.set(id, { revision, done });
    done.catch(() => this.#loads.delete(id));
    return done;
  }

  async #writeSightings(ids: readonly string[]): Promise<undefined[]> {
    const { driver, clock } = this.services;
    // A row that is busy is skipped, not waited for: the next read will try again.
    await driver.query(
      `UPDATE racers SET seen_at = $2::text::timestamp WHERE id = ANY(ARRAY(
         SELECT id FROM racers WHERE id = ANY($1::uuid[]) FOR NO KEY UPDATE SKIP LOCKED))`,
      [ids, clock().toISOString()],
    );
    return ids.map(() => undefined);
  }
}

async function loadRace({ db }: SessionServices, id: string): Promise<RaceRevision> {
  const race = await readRace(db, id);
  if (!race) throw noSuchRace();
  const contestId = race.heats.at(-1)?.contestId;
  const sessions = contestId
    ? await db.session.findMany({ where: { contestId }, select: { id: true, playerId: true } })
    : [];
  return new RaceRevision(race, new Map(sessions.map(({ id, playerId }) => [playerId, id])));
}
