// Places and points, as pure functions.
import type { TeamStanding } from '@drawbridge/contract';
import type { Progress } from '@drawbridge/games';

export interface Placing {
  place: number;
  points: number;
}

type Score = Progress & Placing;

/** One heat's, by racer id. */
export type Scores = Record<string, Score | undefined>;

function compare(a: number[], b: number[]): number {
  for (let index = 0; index < a.length; index++) {
    const value = a[index] ?? 0;
    const other = b[index] ?? 0;
    if (value !== other) return value < other ? -1 : 1;
  }
  return 0;
}

/** Sorts by `keyOf`, lowest first. Equal keys share a place, and `behind` counts the higher ones. */
function inPlaces<Item>(items: readonly Item[], keyOf: (item: Item) => number[]) {
  const sorted = items
    .map((item) => ({ item, key: keyOf(item), place: 0, behind: 0 }))
    .sort((a, b) => compare(a.key, b.key));

  let first = 0;
  for (const [index, { key }] of sorted.entries()) {
    const next = sorted[index + 1];
    if (next && compare(key, next.key) === 0) continue;
    for (const tied of sorted.slice(first, index + 1)) {
      tied.place = first + 1;
      tied.behind = sorted.length - index - 1;
    }
    first = index + 1;
  }
  return sorted;
}

function keyOfRun({ begun, right, timeMs, furthest, gainedAt }: Progress): number[] {
  // A lesson's wrong answers take a player onward too, so there the step counts for nothing.
  const ground = right === undefined ? furthest : 0;
  return [begun ? 0 : 1, -(right ?? 0), timeMs ?? Infinity, -ground, timeMs ?? gainedAt];
}

type Runs = ReadonlyMap<string, { progress: Progress }>;

/** `byPlayer` holds the heat's runs. A racer who was not in it gets no place. */
export function placeRuns<Racer extends { playerId: string }>(
  racers: readonly Racer[],
  byPlayer: Runs,
): Map<Racer, Placing & { run: Progress }> {
  const runs = racers
    .map((racer) => ({ racer, run: byPlayer.get(racer.playerId)?.progress }))
    .filter((entry): entry is { racer: Racer; run: Progress } => entry.run !== undefined);
  const placings = new Map<Racer, Placing & { run: Progress }>();
  for (const { item, place, behind } of inPlaces(runs, ({ run }) => keyOfRun(run))) {
    const { racer, run } = item;
    placings.set(racer, { run, place, points: run.begun ? 1 + behind : 0 });
  }
  return placings;
}

export function scoreHeat(racers: readonly { id: string; playerId: string }[], byPlayer: Runs) {
  const scores: Scores = {};
  for (const [{ id }, { run, place, points }] of placeRuns(racers, byPlayer)) {
    scores[id] = { ...run, place, points };
  }
  return scores;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** In order. Equal totals go to the last heat. */
export function placeRacers<Racer extends { id: string }>(
  racers: readonly Racer[],
  heats: readonly Scores[],
): { racer: Racer; place: number; points: number }[] {
  const totals = racers.map((racer) => ({
    racer,
    points: sum(heats.map((scores) => scores[racer.id]?.points ?? 0)),
  }));
  return inPlaces(totals, ({ racer, points }) => [
    -points,
    -(heats.at(-1)?.[racer.id]?.points ?? 0),
  ]).map(({ item, place }) => ({ ...item, place }));
}

/** In order. In each heat a team scores the mean of its members who made a move. */
export function placeTeams(
  teamCount: number,
  racers: readonly { id: string; team: number | null }[],
  heats: readonly Scores[],
): TeamStanding[] {
  const teams = Array.from({ length: teamCount }, (_, index) => {
    const members = racers.filter(({ team }) => team === index + 1);
    const means = heats.map((scores) => {
      const points = members.flatMap(({ id }) => (scores[id]?.begun ? scores[id].points : []));
      return points.length && sum(points) / points.length;
    });
    // Rounded as it is shown, so that two teams never look level and yet place apart.
    const points = Math.round(100 * sum(means)) / 100;
    return { standing: { team: index + 1, points, size: members.length }, last: means.at(-1) ?? 0 };
  });
  return inPlaces(teams, ({ standing, last }) => [-standing.points, -last]).map(
    ({ item, place }) => ({ ...item.standing, place }),
  );
}
