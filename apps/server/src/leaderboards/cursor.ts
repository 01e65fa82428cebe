import { z } from 'zod';
import { Problem } from '../http/problem.ts';
import type { Place } from './entries.ts';

const YEAR_10000 = Date.UTC(10_000, 0);

const partsSchema = z.tuple([
  z.coerce.number(),
  z.coerce.number().int().min(0).lt(YEAR_10000),
  z.uuid(),
]);

/** A cursor names a place, not an offset, so pages neither repeat nor drop a row as a board moves. */
export function encodeCursor({ merit, finishedAt, resultId }: Place): string {
  return Buffer.from([merit, finishedAt.getTime(), resultId].join()).toString('base64url');
}

export function decodeCursor(cursor: string): Place {
  const { data } = partsSchema.safeParse(Buffer.from(cursor, 'base64url').toString().split(','));
  if (!data) throw new Problem('invalid_request', 'The cursor is not one that a page gave out.');

  const [merit, finishedMs, resultId] = data;
  return { merit, finishedAt: new Date(finishedMs), resultId };
}
