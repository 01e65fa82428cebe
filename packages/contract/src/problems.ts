import { z } from 'zod';
import { choiceRequestSchema } from './file-layout.ts';

/** Every stable error code, with its HTTP status. */
export const PROBLEM_STATUS = {
  invalid_request: 400,
  invalid_name: 400,
  invalid_code: 400,
  unauthenticated: 401,
  forbidden: 403,
  banned: 403,
  league_closed: 403,
  race_closed: 403,
  assignment_closed: 403,
  not_found: 404,
  name_taken: 409,
  limit_reached: 409,
  stale_move: 409,
  stale_edit: 409,
  would_lose_marks: 409,
  wrong_player: 409,
  duplicate_question: 409,
  not_applicable: 409,
  too_large: 413,
  unsupported_media_type: 415,
  illegal_move: 422,
  unreadable_file: 422,
  rate_limited: 429,
  internal_error: 500,
  bank_incomplete: 503,
  unavailable: 503,
} as const;
export type ProblemCode = keyof typeof PROBLEM_STATUS;

/** An RFC 9457 problem document. */
export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEM_STATUS) as ProblemCode[]),
    detail: z.string().describe('A sentence that can be shown to the player'),
    suggestions: z.array(z.string()).optional().describe('Free names, with `name_taken`'),
    choice: choiceRequestSchema
      .optional()
      .describe('With `unreadable_file`, if the file can be read once `columns` or `key` say how'),
  })
  .meta({ id: 'Problem' });
export type Problem = z.infer<typeof problemSchema>;
