import { DAILY_MODE, type GameId } from '@drawbridge/contract';
import { RULES, upgradeRun, type Run } from '@drawbridge/games';
import { dayOf } from '../calendar.ts';
import type { Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';

export interface StoredSession {
  id: string;
  playerId: string;
  game: GameId;
  mode: string;
  /** The league whose own castle this is. */
  leagueId: string | null;
  startedAt: Date;
  run: Run;
}

export type SessionKind = Pick<StoredSession, 'game' | 'mode' | 'leagueId' | 'startedAt'>;

export type SessionRow = Omit<StoredSession, 'game' | 'run'> & { game: string; run: unknown };

export function fromRow({
  id,
  playerId,
  mode,
  leagueId,
  startedAt,
  ...row
}: SessionRow): StoredSession {
  const game = row.game as GameId;
  const run = upgradeRun(RULES[game], row.run as Run);
  return { id, playerId, game, mode, leagueId, startedAt, run };
}

export async function readSession(db: Db, id: string): Promise<StoredSession> {
  const row = await db.session.findUnique({ where: { id } });
  if (!row) throw noSuchSession();
  return fromRow(row);
}

export const noSuchSession = () => new Problem('not_found', 'You have no such game.');

/** For a daily session, the day of its puzzle: the day on which it began. */
export function puzzleDay({ mode, startedAt }: SessionKind): string | undefined {
  return mode === DAILY_MODE ? dayOf(startedAt) : undefined;
}

/** The time as a run counts it. */
export function runTime({ startedAt }: StoredSession, now: Date): number {
  return now.getTime() - startedAt.getTime();
}
