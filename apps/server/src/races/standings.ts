// A race's standings, four times a second. Most rows are as they were, and are then not made again.
import type { RaceRun, RaceStanding } from '@drawbridge/contract';
import type { Rows } from '../database/client.ts';
import { isAway, type Activity, type LiveRun } from './presence.ts';
import { placeRacers, placeRuns, type Placing } from './scoring.ts';
import { endedHeats, entrantsOf, openHeat, type StoredRace } from './store.ts';

export interface Row {
  standing: RaceStanding;
  json: string;
  /** What it was made from. */
  live: LiveRun | undefined;
}

/** For one revision of a race. */
export class Standings {
  readonly #totals: (Placing & { racer: Rows.Racer; playerId: string; last?: Row })[];

  constructor(private readonly race: StoredRace) {
    const totals = placeRacers(entrantsOf(race), endedHeats(race));
    this.#totals = totals.map((total) => ({ playerId: total.racer.playerId, ...total }));
  }

  /** In order. A row that has not changed is the same object as the last time. */
  at(activity: Activity, now: Date): Row[] {
    const heat = this.race.heats.at(-1);
    const placings = openHeat(this.race) && placeRuns(this.#totals, activity.runs);

    const rows = this.#totals.map((total) => {
      const { racer, last, points } = total;
      const live = activity.runs.get(racer.playerId);
      const inHeat = placings ? placings.get(total) : heat?.scores?.[racer.id];
      const place = placings ? (inHeat?.place ?? placings.size + 1) : total.place;
      const away = isAway(racer, heat, activity, now) || undefined;
      if (last && last.live === live) {
        const was = last.standing;
        if (was.place === place && was.run?.points === inHeat?.points && was.away === away)
          return last;
      }

      const progress = heat?.scores?.[racer.id] ?? live?.progress;
      const run = inHeat && progress && runOf(inHeat, progress, live?.status);
      const { id, name, team } = racer;
      const standing = { id, name, place, points, team: team ?? undefined, away, run };
      return (total.last = { standing, json: JSON.stringify(standing), live });
    });
    return rows.sort((a, b) => a.standing.place - b.standing.place);
  }
}

function runOf(
  { place, points }: Placing,
  progress: LiveRun['progress'],
  status?: string,
): RaceRun {
  const { level, step, furthest, falls, right, begun, timeMs } = progress;
  const flew = status === 'won' || status === 'lost' ? status === 'won' : undefined;
  return { place, points, level, step, furthest, falls, right, begun, timeMs, flew };
}

/** Whether a racer has done something that shows. Being overtaken is not that. */
export function hasMoved({ standing: { run } }: Row, before: Row | undefined): boolean {
  const was = before?.standing.run;
  return run?.step !== was?.step || run?.falls !== was?.falls || run?.flew !== was?.flew;
}
