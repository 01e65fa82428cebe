import { z } from 'zod';
import { gameIdSchema } from './games/registry.ts';
import { STATUSES } from './vocabulary.ts';

const triesSchema = z.array(
  z.object({ game: gameIdSchema, sessionId: z.uuid(), status: z.enum(STATUSES) }),
);

export const dailySchema = z.object({
  day: z.iso.date().describe('Today, in UTC'),
  nextInMs: z
    .number()
    .describe("By the server's clock, so that a wrong one in the browser does no harm"),
  tries: triesSchema,
  yesterday: triesSchema.describe('The tries of the day before, whose answers can now be read'),
  streak: z
    .object({ current: z.int(), longest: z.int() })
    .describe('Days in a row on which the player began any daily puzzle'),
});
export type Daily = z.infer<typeof dailySchema>;
