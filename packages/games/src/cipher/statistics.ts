import { DAILY_MODE, type CipherTally } from '@drawbridge/contract';
import { isFinished, scoreOf, type CipherState } from './state.ts';

/** A list and not an object, because a category may be called anything, `__proto__` included. */
export type Statistics = (CipherTally & { category: string })[];

export function tallyIn(statistics: Statistics | undefined, category: string): CipherTally {
  const { right = 0, asked = 0 } = statistics?.find((kept) => kept.category === category) ?? {};
  return { right, asked };
}

/** Under half right. That is false of a category never played, where both counts are 0. */
export const struggles = ({ right, asked }: CipherTally) => right * 2 < asked;

export function countRound(
  statistics: Statistics | undefined,
  state: CipherState,
): Statistics | undefined {
  if (state.mode === DAILY_MODE || !isFinished(state)) return undefined;

  const { category, entries } = state;
  const { right, asked } = tallyIn(statistics, category);
  const others = statistics?.filter((kept) => kept.category !== category) ?? [];
  return [...others, { category, right: right + scoreOf(state), asked: asked + entries.length }];
}
