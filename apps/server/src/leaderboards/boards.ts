import { DAILY_MODE, PERIODS, type Period } from '@drawbridge/contract';
import { addDays, mondayOf } from '../calendar.ts';

/** What decides the boards that a result is on. */
export interface Filing {
  game: string;
  mode: string;
  day: string;
}

export interface Board {
  /** Its stored name. */
  key: string;
  game: string;
  mode: string;
  firstDay: string;
  lastDay: string;
}

export function boardFor({ game, mode, day }: Filing, period: Period): Board {
  const board = (name: string, firstDay: string, lastDay: string) => {
    return { key: `${game}/${mode}/${name}`, game, mode, firstDay, lastDay };
  };
  if (period === 'all') return board('all', '0000-01-01', '9999-12-31');
  if (period === 'day') return board(`day/${day}`, day, day);

  const monday = mondayOf(day);
  return board(`week/${monday}`, monday, addDays(monday, 6));
}

/** Before the key of the twin board that holds unlisted players' entries, for their leagues. */
export const UNLISTED = 'unlisted/';

/** The first is the main one: the default, and the one whose rank a result reports. */
export function periodsOf(mode: string): readonly [Period, ...Period[]] {
  return mode === DAILY_MODE ? ['day'] : PERIODS;
}

/** More than any session can last, yet small enough that every merit is an exact float. */
const MS_PER_POINT = 2 ** 40;

/** Lowest first: a point of score outweighs any time. */
export function meritOf({ score, timeMs }: { score: number | null; timeMs: number }): number {
  return timeMs - (score ?? 0) * MS_PER_POINT;
}
