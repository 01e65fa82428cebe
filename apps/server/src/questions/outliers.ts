import type { Difficulty, Kind, Outlier } from '@drawbridge/contract';
import type { AnswerCount } from './answer-counts.ts';

export const MIN_ANSWERS = 30;

const EXPECTED: Record<Difficulty, number> = { easy: 0.95, medium: 0.85, hard: 0.7 };
const EXPECTED_TRUE_FALSE = 0.8;
/** A question this close to its mark is fine, however sure the figure. */
const TOLERANCE = 0.05;
/** One in a thousand on each side, because a whole bank is tested at once. */
const Z = 3.09;

/** How a question strays from its difficulty, if chance cannot explain it. */
export function strayOf(
  { kind, difficulty }: { kind: Kind; difficulty: Difficulty },
  { answers, correct }: Omit<AnswerCount, 'id'>,
): Pick<Outlier, 'verdict' | 'expected'> | undefined {
  // No game draws cipher entries by difficulty.
  if (answers < MIN_ANSWERS || kind === 'cipher') return undefined;

  const expected = kind === 'true-false' ? EXPECTED_TRUE_FALSE : EXPECTED[difficulty];
  const { low, high } = wilsonInterval(correct, answers);
  if (high < expected - TOLERANCE) return { verdict: 'too hard', expected };
  return low > expected + TOLERANCE ? { verdict: 'too easy', expected } : undefined;
}

function wilsonInterval(hits: number, tries: number): { low: number; high: number } {
  const weight = tries + Z ** 2;
  const centre = (hits + Z ** 2 / 2) / weight;
  const reach = (Z * Math.sqrt((hits * (tries - hits)) / tries + Z ** 2 / 4)) / weight;
  return { low: centre - reach, high: centre + reach };
}
