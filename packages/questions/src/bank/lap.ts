import { shuffledAt } from './permutation.ts';
import type { Pool } from './pool.ts';
import type { StoredQuestion } from './shelf.ts';

/** A shuffled walk over a range of ids. Ids never move, so edits to the bank cannot upset it. */
interface Walk {
  first: number;
  last: number;
  seed: number;
  steps: number;
}

/**
 * One player's way through one pool, meeting each question once. Questions added along the way get
 * a walk of their own, so they turn up at once and still cause no repeats.
 */
export interface Lap {
  walks: Walk[];
  /** The highest id that any walk of this lap has covered. */
  reach: number;
}

/** Keeps a lap small. Further additions wait until a walk is finished. */
const MAX_WALKS = 4;

const FRESH_LAP: Lap = { walks: [], reach: 0 };

type RandomInt = (min: number, max: number) => number;

export function nextInLap(
  pool: Pool,
  stored: Lap | undefined,
  randomInt: RandomInt,
): { question: StoredQuestion; lap: Lap } {
  let lap = stored ?? FRESH_LAP;
  for (;;) {
    lap = coverAdditions(pool, lap, randomInt);
    const walk = pickWalk(pool, lap.walks, randomInt);
    if (!walk) {
      lap = FRESH_LAP;
      continue;
    }

    const others = lap.walks.filter((other) => other !== walk);
    for (let step = walk.steps; step < lengthOf(walk); step++) {
      const question = pool.find(walk.first + shuffledAt(step, lengthOf(walk), walk.seed));
      if (question) {
        return { question, lap: { ...lap, walks: [...others, { ...walk, steps: step + 1 }] } };
      }
    }
    lap = { ...lap, walks: others };
  }
}

const lengthOf = ({ first, last }: Walk) => last - first + 1;

function coverAdditions(pool: Pool, lap: Lap, randomInt: RandomInt): Lap {
  const span = lap.walks.length < MAX_WALKS && pool.spanAbove(lap.reach);
  if (!span) return lap;
  const walk = { ...span, seed: randomInt(0, 2 ** 31), steps: 0 };
  return { walks: [...lap.walks, walk], reach: span.last };
}

/** Weighs each walk by about how many questions it has left. */
function pickWalk(pool: Pool, walks: Walk[], randomInt: RandomInt): Walk | undefined {
  if (walks.length < 2) return walks[0];

  const left = (walk: Walk) =>
    1 + Math.floor(pool.countBetween(walk.first, walk.last) * (1 - walk.steps / lengthOf(walk)));
  let ticket = randomInt(
    1,
    walks.reduce((total, walk) => total + left(walk), 0),
  );
  return walks.find((walk) => (ticket -= left(walk)) <= 0);
}
