import { z } from 'zod';
import { gameIdSchema } from './games/registry.ts';
import { LIMITS } from './limits.ts';
import { QUIT_REASONS, STATUSES } from './vocabulary.ts';

export const historyQuerySchema = z.object({
  limit: z.coerce.number().int().min(1).max(LIMITS.boardPage).default(20),
  cursor: z.uuid().optional().describe('The `next` of the page before'),
});

const pastResultSchema = z.object({
  id: z.uuid(),
  game: gameIdSchema,
  mode: z.string(),
  league: z.uuid().optional().describe('The league in which alone it ranks'),
  set: z.uuid().optional().describe("The player's own set, when it was played alone"),
  race: z.uuid().optional().describe('The race that it is a heat of'),
  assignment: z.uuid().optional().describe('The assignment that it is an attempt at'),
  day: z.iso.date().optional().describe('In a daily mode, the UTC day of the puzzle'),
  status: z.enum(STATUSES),
  quitReason: z.enum(QUIT_REASONS).optional().describe('Why the status is `quit`, if recorded'),
  timeMs: z.number(),
  score: z.int().optional(),
  standing: z.enum(['unranked', 'counted', 'held', 'void']),
  finishedAt: z.iso.datetime(),
});
export type PastResult = z.infer<typeof pastResultSchema>;

export const historySchema = z.object({
  results: z.array(pastResultSchema),
  next: z.uuid().optional(),
});
export type History = z.infer<typeof historySchema>;
