// What changes in a race from one moment to the next. All the races that a server is asked about
// share one short query.
import { batched } from '../database/batching.ts';
import type { Services } from '../services.ts';
import { SIGHTING_MS, type Activity, type LiveRun } from './presence.ts';

export interface Pulse {
  revision: number;
  heat: number | null;
  /** Those of the latest heat that may have been written since the horizon that was asked for. */
  runs: [playerId: string, status: string, progress: LiveRun['progress']][] | null;
  /** JSON: when each was last seen, by player id. */
  unseen: string | null;
  /** The oldest transaction whose writes this pulse may have missed. */
  horizon: string;
}

interface Wanted {
  id: string;
  /** An earlier pulse's `horizon`. Without it, every run is read. */
  since: string | undefined;
}

export const pulseQuery = ({ driver, clock }: Services) =>
  batched(async (wanted: readonly Wanted[]) => {
    const keyOf = ({ id, since = '' }: Wanted) => `${id}/${since}`;
    const distinct = [...new Map(wanted.map((one) => [keyOf(one), one])).values()];
    // A row's xmin is the transaction that wrote it. A time would not do: commits come out of order.
    const { rows } = await driver.query(
      `SELECT wanted.number::int, r.revision, h.number AS heat,
         (SELECT json_agg(json_build_array(player_id, status, progress)) FROM sessions s
          WHERE contest_id = h.contest_id AND (since IS NULL OR age(s.xmin) <= age(since))) AS runs,
         (SELECT json_object_agg(player_id, seen_at)::text FROM racers
          WHERE race_id = r.id AND seen_at < $3::text::timestamp) AS unseen,
         pg_snapshot_xmin(pg_current_snapshot())::xid::text AS horizon
       FROM unnest($1::uuid[], $2::text[]::xid[]) WITH ORDINALITY AS wanted(id, since, number)
       JOIN races r USING (id) LEFT JOIN LATERAL (
         SELECT number, contest_id FROM heats WHERE race_id = r.id ORDER BY number DESC LIMIT 1
       ) h ON true`,
      [
        distinct.map(({ id }) => id),
        distinct.map(({ since }) => since ?? null),
        new Date(clock().getTime() - SIGHTING_MS).toISOString(),
      ],
    );
    const found = new Map((rows as (Pulse & { number: number })[]).map((row) => [row.number, row]));
    const pulses = new Map(distinct.map((one, index) => [keyOf(one), found.get(index + 1)]));
    return wanted.map((one) => pulses.get(keyOf(one)));
  });

/** `earlier` is what was known as of the horizon that the pulse was asked for. */
export function activityIn(pulse: Pulse, earlier?: Activity): Activity {
  const runs = new Map(earlier?.runs);
  for (const [playerId, status, progress] of pulse.runs ?? []) {
    runs.set(playerId, { status, progress });
  }
  const unseen = Object.entries(JSON.parse(pulse.unseen ?? '{}') as Record<string, string>);
  return { runs, unseen: new Map(unseen.map(([id, at]) => [id, Date.parse(`${at}Z`)])) };
}
