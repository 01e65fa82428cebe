import type { LeaderboardQuery } from '@drawbridge/contract';
import { DAILY_MODE, PERIODS, type Period } from '@drawbridge/contract/constants';
import { isDay } from '../../daily/days.ts';

/** Narrows a board to a league's members, or to its own castle. */
export type Among = Pick<LeaderboardQuery, 'league' | 'questions'>;

/** Which part of a mode's results is on show. It lives in the address. */
export interface BoardView {
  period: Period;
  /** For a daily mode. Without it, the board is today's. */
  date?: string;
  around?: 'me';
}

/** Drops whatever makes no sense for the mode, so that a mangled link still opens a board. */
export function readBoardView(mode: string, search: URLSearchParams): BoardView {
  const wanted = PERIODS.find((period) => period === search.get('period'));
  const period = mode === DAILY_MODE ? 'day' : (wanted ?? 'all');
  const date = search.get('date') ?? '';
  return {
    period,
    date: mode === DAILY_MODE && isDay(date) ? date : undefined,
    around: search.get('around') === 'me' ? 'me' : undefined,
  };
}
