import { DAILY_MODE, type GameId } from '@drawbridge/contract';
import { RULES, upgradeRun, type Run } from '@drawbridge/games';
import { dayOf } from '../calendar.ts';

export interface StoredSession {
  id: string;
  playerId: string;
  game: GameId;
  mode: string;
  startedAt: Date;
  run: Run;
}

export type SessionKind = Pick<StoredSession, 'game' | 'mode' | 'startedAt'>;

export type SessionRow = Omit<StoredSession, 'game' | 'run'> & { game: string; run: unknown };

export function fromRow({ id, playerId, mode, startedAt, ...row }: SessionRow): StoredSession {
  const game = row.game as GameId;
  return { id, playerId, game, mode, startedAt, run: upgradeRun(RULES[game], row.run as Run) };
}

/** For a daily session, the day of its puzzle: the day on which it began. */
export function puzzleDay({ mode, startedAt }: SessionKind): string | undefined {
  return mode === DAILY_MODE ? dayOf(startedAt) : undefined;
}

/** The time as a run counts it. */
export function runTime({ startedAt }: StoredSession, now: Date): number {
  return now.getTime() - startedAt.getTime();
}
