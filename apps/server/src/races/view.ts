// What a race looks like to those in it. It is built from allowed fields, and holds no question.
import type { Race, RaceStanding, RaceStatus } from '@drawbridge/contract';
import { stepsOf } from '@drawbridge/games';
import type { Rows } from '../database/client.ts';
import { isHostGone, type Activity } from './presence.ts';
import { placeTeams } from './scoring.ts';
import { hasMoved, Standings, type Row } from './standings.ts';
import { endedHeats, entrantsOf, openHeat, rulesOf, statusAt, type StoredRace } from './store.ts';

const LEADERS = 3;
/** On each side. */
const NEIGHBOURS = 2;
/** Who is away depends on the time, so even an unchanged race is looked at again this often. */
const LIFE_MS = 1_000;

export type Extent = 'all' | 'near';

/** All that stays the same until the race's revision rises. */
export class RaceRevision {
  /** By player id. */
  readonly racers: ReadonlyMap<string, Rows.Racer>;
  readonly standings: Standings;
  readonly fields: ReturnType<typeof fixedFields>;
  readonly text: string;

  /** `sessionIds` are the latest heat's, by player id. */
  constructor(
    readonly race: StoredRace,
    readonly sessionIds: ReadonlyMap<string, string>,
  ) {
    this.racers = new Map(race.racers.map((racer) => [racer.playerId, racer]));
    this.standings = new Standings(race);
    this.fields = fixedFields(race);
    this.text = fieldsOf(this.fields);
  }
}

/** A race at one moment. The standings are worked out once, and then cut to each viewer. */
export class RaceView {
  readonly race: StoredRace;
  readonly status: RaceStatus;
  readonly #rows: Row[];
  readonly #rowNumbers = new Map<string, number>();
  readonly #finishedCount: number;
  readonly #hostIsGone: boolean;

  constructor(
    readonly revision: RaceRevision,
    readonly activity: Activity,
    private readonly madeAt: Date,
  ) {
    this.race = revision.race;
    this.status = statusAt(this.race, madeAt);
    this.#rows = revision.standings.at(activity, madeAt);
    this.#rows.forEach(({ standing }, number) => this.#rowNumbers.set(standing.id, number));
    this.#finishedCount = this.standings.filter(({ run }) => run?.timeMs !== undefined).length;
    this.#hostIsGone = this.status === 'between' && isHostGone(this.race, activity, madeAt);
  }

  get standings(): RaceStanding[] {
    return this.#rows.map(({ standing }) => standing);
  }

  /** Nothing, if the player may not see the race. */
  racerOf(playerId: string): Rows.Racer | undefined {
    const racer = this.revision.racers.get(playerId);
    return racer?.role === 'removed' ? undefined : racer;
  }

  /** Whether time alone has left it as it is. */
  holdsAt(now: Date): boolean {
    const heat = openHeat(this.race);
    const turnsAt = this.status === 'countdown' ? heat?.startsAt : heat?.endsAt;
    const age = now.getTime() - this.madeAt.getTime();
    return age >= 0 && age < LIFE_MS && !(turnsAt && now >= turnsAt);
  }

  for(racer: Rows.Racer, extent: Extent, now: Date): Race {
    const standings = this.#cut(racer, extent).map(({ standing }) => standing);
    return { ...this.revision.fields, ...this.#freshFields(racer, now), standings };
  }

  /** The same as JSON. What viewers have in common is written only once. */
  textFor(racer: Rows.Racer, extent: Extent, now: Date): string {
    const fresh = fieldsOf(this.#freshFields(racer, now));
    const standings = this.#cut(racer, extent).map(({ json }) => json);
    return `{${this.revision.text},${fresh},"standings":[${standings.join()}]}`;
  }

  /** Whether the race itself has changed, or someone whom this viewer sees has moved. */
  hasNewsSince(before: RaceView, racer: Rows.Racer, extent: Extent): boolean {
    return (
      this.revision !== before.revision ||
      this.status !== before.status ||
      this.#hostIsGone !== before.#hostIsGone ||
      this.#cut(racer, extent).some((row) => hasMoved(row, before.#rowOf(row.standing.id)))
    );
  }

  /** Short of news: whether places have shifted, say, because of someone out of sight. */
  differsFrom(before: RaceView, racer: Rows.Racer, extent: Extent): boolean {
    const [rows, earlier] = [this.#cut(racer, extent), before.#cut(racer, extent)];
    return (
      this.#finishedCount !== before.#finishedCount ||
      rows.length !== earlier.length ||
      rows.some(({ json }, index) => json !== earlier[index]?.json)
    );
  }

  #freshFields({ id, playerId, role }: Rows.Racer, now: Date) {
    const { race, status } = this;
    const isHost = playerId === race.hostId;
    const mayStart = isHost ? status === 'lobby' || status === 'between' : this.#hostIsGone;
    const { set } = race.plan;
    const heat = openHeat(race);
    const until = (time: Date) => Math.max(0, time.getTime() - now.getTime());
    return {
      status,
      finishedCount: this.#finishedCount,
      startsInMs: heat && status === 'countdown' ? until(heat.startsAt) : undefined,
      endsInMs: heat && until(heat.endsAt),
      set: set && { name: set.name, id: isHost ? set.id : undefined },
      you: { id, isHost, races: role === 'racing', mayStart },
      session: status === 'countdown' ? undefined : this.revision.sessionIds.get(playerId),
    };
  }

  #rowOf(id: string): Row | undefined {
    return this.#rows[this.#rowNumbers.get(id) ?? -1];
  }

  #cut({ id }: Rows.Racer, extent: Extent): Row[] {
    const rows = this.#rows;
    if (extent === 'all') return rows;
    const own = this.#rowNumbers.get(id) ?? 0;
    const first = Math.max(LEADERS, own - NEIGHBOURS);
    return rows.slice(0, LEADERS).concat(rows.slice(first, own + NEIGHBOURS + 1));
  }
}

const fieldsOf = (value: object) => JSON.stringify(value).slice(1, -1);

function fixedFields(race: StoredRace) {
  const { id, code, plan, heats, leagueId, locked, hostId, nextId } = race;
  const host = race.racers.find(({ playerId }) => playerId === hostId);
  const setup = heats.at(-1)?.setup;
  const lesson = setup?.rules === 'lesson' ? { length: setup.length, right: 0 } : undefined;
  const entrants = entrantsOf(race);
  return {
    id,
    code: code ?? undefined,
    heat: heats.length,
    heats: plan.heats,
    minutes: plan.minutes,
    rules: setup?.rules ?? rulesOf(plan),
    topics: plan.topics,
    league: leagueId ?? undefined,
    locked,
    host: host?.name,
    hostPlays: host?.role === 'racing',
    steps: setup && stepsOf({ lesson }),
    racerCount: entrants.length,
    teams: plan.teams ? placeTeams(plan.teams, entrants, endedHeats(race)) : undefined,
    next: nextId ?? undefined,
  };
}
