import type { GameId } from '@drawbridge/contract';
import { RULES, upgradeRun, type Run } from '@drawbridge/games';

export interface StoredSession {
  id: string;
  playerId: string;
  game: GameId;
  mode: string;
  startedAt: Date;
  run: Run;
}

export type SessionRow = Omit<StoredSession, 'game' | 'run'> & { game: string; run: unknown };

export function fromRow({ id, playerId, mode, startedAt, ...row }: SessionRow): StoredSession {
  const game = row.game as GameId;
  return { id, playerId, game, mode, startedAt, run: upgradeRun(RULES[game], row.run as Run) };
}

/** The time as a run counts it. */
export function runTime({ startedAt }: StoredSession, now: Date): number {
  return now.getTime() - startedAt.getTime();
}
