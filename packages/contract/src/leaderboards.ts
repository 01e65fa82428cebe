import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { PERIODS } from './vocabulary.ts';

export const leaderboardQuerySchema = z.object({
  mode: z.string().optional(),
  period: z.enum(PERIODS).optional(),
  date: z.iso.date().optional().describe('A UTC day within the week or day to show'),
  limit: z.coerce.number().int().min(1).max(LIMITS.boardPage).default(20),
  cursor: z.string().max(200).optional().describe("A page's `next`, `previous` or `self`"),
  around: z.literal('me').optional(),
  league: z.string().optional().describe("A league's id, to rank its members alone"),
  questions: z
    .literal('own')
    .optional()
    .describe("With `league`: the board of the league's own castle"),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>;

const entrySchema = z.object({
  rank: z.int(),
  name: z.string(),
  timeMs: z.number(),
  score: z.int().optional(),
  finishedAt: z.iso.datetime(),
  won: z.boolean().describe("False if, in the daily or a league's castle, its player did not fly"),
  run: z.uuid().optional().describe('On a castle board: the id for `GET /runs/:id`'),
});
export type LeaderboardEntry = z.infer<typeof entrySchema>;

export const leaderboardSchema = z.object({
  entries: z.array(entrySchema),
  total: z.int(),
  me: entrySchema.optional(),
  next: z.string().optional(),
  previous: z.string().optional(),
  self: z.string().optional().describe('With `around`: a cursor that gives anyone this page'),
});
export type Leaderboard = z.infer<typeof leaderboardSchema>;
