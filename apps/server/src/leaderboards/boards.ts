import { PERIODS, type Period } from '@drawbridge/contract';

/** A game's mode: what a player competes in. */
export interface Contest {
  game: string;
  mode: string;
}

const DAY_MS = 24 * 60 * 60 * 1_000;

const dayOf = (date: Date) => date.toISOString().slice(0, 10);
const mondayOf = (date: Date) => new Date(date.getTime() - ((date.getUTCDay() + 6) % 7) * DAY_MS);

/** The stored name of the board that covers `date`. */
export function boardKey({ game, mode }: Contest, period: Period, date: Date): string {
  if (period === 'all') return `${game}/${mode}/all`;
  return `${game}/${mode}/${period}/${dayOf(period === 'week' ? mondayOf(date) : date)}`;
}

export function boardsOf(result: Contest & { finishedAt: Date }): string[] {
  return PERIODS.map((period) => boardKey(result, period, result.finishedAt));
}

/** The board whose rank a result reports. */
export function mainBoardOf(result: Contest & { finishedAt: Date }): string {
  return boardKey(result, 'all', result.finishedAt);
}

/** More than any session can last, yet small enough that every merit is an exact float. */
const MS_PER_POINT = 2 ** 40;

/** Lowest first: a point of score outweighs any time. */
export function meritOf({ score, timeMs }: { score: number | null; timeMs: number }): number {
  return timeMs - (score ?? 0) * MS_PER_POINT;
}
