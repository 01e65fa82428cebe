// A race as it is stored, and the lock under which it changes.
import type { CastleRules, RaceStatus } from '@drawbridge/contract';
import type { ContestSetup } from '@drawbridge/games';
import type { Db, Rows } from '../database/client.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import type { Scores } from './scoring.ts';

/** What the host chose. */
export interface Plan {
  set?: { id: string; name: string; isShort: boolean };
  topics: string[];
  rules: CastleRules;
  heats: number;
  minutes: number;
  /** 0 for none. */
  teams: number;
}

export interface HeatSetup extends ContestSetup {
  sharedSeed: string;
}

export type Heat = Omit<Rows.Heat, 'setup' | 'scores'> & {
  setup: HeatSetup;
  scores: Scores | null;
};

export type StoredRace = Omit<Rows.Race, 'plan'> & {
  plan: Plan;
  /** In the order of joining, without the banned. */
  racers: Rows.Racer[];
  heats: Heat[];
};

export const noSuchRace = () => new Problem('not_found', 'You are in no such race.');

/** JSON has times as text. */
type AsRead<Row> = { [Key in keyof Row]: Row[Key] extends Date ? string : Row[Key] };
type RaceAsRead = AsRead<Omit<StoredRace, 'racers' | 'heats'>> & {
  racers: AsRead<Rows.Racer>[];
  heats: AsRead<Heat>[];
};

/** Every join and change reads it, so it is one query, and comes as text that Prisma need not copy. */
export async function readRace(db: Db, id: string): Promise<StoredRace | undefined> {
  const [row] = await db.$queryRaw<{ json: string }[]>`
    SELECT row_to_json(race)::text AS json FROM (
      SELECT id, code, host_id AS "hostId", league_id AS "leagueId", plan, locked,
        coalesce(met, '{}') AS met, next_id AS "nextId", revision, created_at AS "createdAt",
        ARRAY(SELECT racer FROM (
          SELECT id, race_id AS "raceId", player_id AS "playerId", name, case_key AS "caseKey",
                 look_key AS "lookKey", role, team, number, seen_at AS "seenAt"
          FROM racers WHERE race_id = r.id
            AND (SELECT banned_at FROM players WHERE id = player_id) IS NULL
        ) racer ORDER BY number) AS racers,
        ARRAY(SELECT heat FROM (
          SELECT race_id AS "raceId", number, contest_id AS "contestId", setup, scores,
                 starts_at AS "startsAt", ends_at AS "endsAt"
          FROM heats WHERE race_id = r.id
        ) heat ORDER BY number) AS heats
      FROM races r WHERE id = ${id}::uuid
    ) race`;
  if (!row) return undefined;

  const race = JSON.parse(row.json) as RaceAsRead;
  const utc = (time: string) => new Date(`${time}Z`);
  return {
    ...race,
    createdAt: utc(race.createdAt),
    racers: race.racers.map((racer) => ({ ...racer, seenAt: utc(racer.seenAt) })),
    heats: race.heats.map((heat) => ({
      ...heat,
      startsAt: utc(heat.startsAt),
      endsAt: utc(heat.endsAt),
    })),
  };
}

/** Puts a race's changes in a line, and tells every server to reload it. Take it after `lockPlayer`. */
export async function lockRace(tx: Db, id: string): Promise<StoredRace> {
  const locked =
    isId(id) &&
    (await tx.$executeRaw`UPDATE races SET revision = revision + 1 WHERE id = ${id}::uuid`);
  const race = locked && (await readRace(tx, id));
  if (!race) throw noSuchRace();
  return race;
}

/** For deleting a player, whose places go by cascade. */
export async function lockRacesOf(tx: Db, playerId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE races SET revision = revision + 1 WHERE id = ANY(ARRAY(
      SELECT id FROM races WHERE id IN (SELECT race_id FROM racers WHERE player_id = ${playerId}::uuid)
      ORDER BY id FOR NO KEY UPDATE))`;
}

/** To anyone who is not in it, a race looks exactly like one that does not exist. */
export function requireRacer(race: StoredRace, playerId: string): Rows.Racer {
  const racer = race.racers.find((racer) => racer.playerId === playerId);
  if (!racer) throw noSuchRace();
  if (racer.role === 'removed') throw new Problem('not_found', 'The host has removed you.');
  return racer;
}

export function requireHost(race: StoredRace, playerId: string): Rows.Racer {
  const racer = requireRacer(race, playerId);
  if (race.hostId !== playerId) throw new Problem('forbidden', 'Only the host may do that.');
  return racer;
}

/** Those who have a place in the standings. */
export const entrantsOf = ({ racers }: Pick<StoredRace, 'racers'>) =>
  racers.filter(({ role }) => role === 'racing' || role === 'left');

export const endedHeats = ({ heats }: StoredRace): Scores[] =>
  heats.flatMap(({ scores }) => (scores ? [scores] : []));

/** The heat that has begun, or is about to, and has no scores yet. */
export function openHeat({ heats }: StoredRace): Heat | undefined {
  const heat = heats.at(-1);
  return heat?.scores ? undefined : heat;
}

export function statusOf(
  { plan, heats }: { plan: Plan; heats: Pick<Heat, 'startsAt' | 'endsAt'>[] },
  now: Date,
  isOpen: boolean,
): RaceStatus {
  const heat = heats.at(-1);
  if (!heat) return 'lobby';
  if (isOpen) return now < heat.startsAt ? 'countdown' : 'running';
  return heats.length < plan.heats ? 'between' : 'over';
}

export const statusAt = (race: StoredRace, now: Date) =>
  statusOf(race, now, openHeat(race) !== undefined);

/** A set too short for a climb is always played as a lesson. */
export const rulesOf = ({ set, rules }: Plan) => (set?.isShort ? 'lesson' : rules);
