import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { storableText, titleText } from './text.ts';

const NOT_A_MOMENT = 'must be a time with its zone, such as 2030-05-17T16:00:00Z';
// The database cannot store the year 0, nor give back one that a zone has pushed past 9999.
const moment = z.iso
  .datetime({ offset: true, error: NOT_A_MOMENT, abort: true })
  .refine((time) => time >= '1970' && time < '9000', 'must be in a year from 1970 to 8999');
const counts = z.enum(['first', 'best']).describe('Which attempt gives the mark');
const holdsAnswers = z
  .boolean()
  .describe('Missed answers stay hidden until it is due, and no question comes back');

const termsSchema = z.strictObject({
  name: titleText(LIMITS.setNameLength).describe("By default, the set's"),
  opensAt: moment.nullable(),
  dueAt: z
    .union([moment, z.literal('now')], { error: NOT_A_MOMENT })
    .nullable()
    .describe("`now` closes it by the server's clock"),
  attempts: z.int().min(1).max(LIMITS.attempts).nullable().describe('By default, any number'),
  counts,
  holdsAnswers,
});

export const assignmentChangeSchema = termsSchema.partial();
export type AssignmentChange = z.infer<typeof assignmentChangeSchema>;

export const newAssignmentSchema = assignmentChangeSchema.extend({
  set: z.string().describe("One of the caller's sets, or the one that the league's castle asks"),
  alsoLeagues: z
    .array(z.string())
    .max(LIMITS.leaguesJoined)
    .optional()
    .describe("More of the caller's leagues. Each gets an assignment of its own"),
  key: storableText(100).min(16).optional().describe('Any random text. It makes a repeat safe'),
});
export type NewAssignment = z.infer<typeof newAssignmentSchema>;

export const createdAssignmentSchema = z.object({
  id: z.uuid(),
  given: z.array(z.object({ id: z.uuid(), league: z.uuid() })).describe('One for each league'),
});

export const markSchema = z.object({
  status: z
    .enum(['not-begun', 'begun', 'finished'])
    .describe('Of the attempt that counts. One that the due time cut short stays `begun`'),
  right: z.int().describe('At first asking'),
  of: z.int(),
  answered: z.int(),
  attempts: z.int(),
  startedAt: z.iso.datetime().optional(),
  finishedAt: z.iso.datetime().optional(),
});
export type Mark = z.infer<typeof markSchema>;

export const assignmentSchema = z.object({
  id: z.uuid(),
  league: z.object({ id: z.uuid(), name: z.string() }),
  name: z.string(),
  status: z.enum(['upcoming', 'open', 'closed']),
  questionCount: z.int().describe('Without those dropped'),
  opensAt: z.iso.datetime().optional(),
  dueAt: z.iso.datetime().optional(),
  attempts: z.int().optional().describe('How many are allowed, if there is a limit'),
  counts,
  holdsAnswers,
  createdAt: z.iso.datetime(),
  isOwner: z.boolean().describe('The caller may try it at any time, and is not in the mark book'),
  mark: markSchema.describe("The caller's"),
  next: z
    .enum(['start', 'carry-on', 'try-again'])
    .optional()
    .describe('What `POST /sessions` would do. Absent if it would be refused'),
});
export type Assignment = z.infer<typeof assignmentSchema>;

export const assignmentListSchema = z.object({
  assignments: z.array(assignmentSchema).describe('Newest first'),
});

const picture = z.string().optional().describe('Read it at `/assignments/:id/pictures/:picture`');

export const askedQuestionSchema = z.object({
  id: z.int(),
  prompt: z.string(),
  picture,
  alt: z.string().optional(),
});

export const ownAssignmentSchema = assignmentSchema.extend({
  answers: z
    .array(
      askedQuestionSchema.extend({
        text: z.string(),
        right: z.boolean(),
        answer: z.string().optional().describe('Absent while answers are held back'),
        explanation: z.string().optional(),
        appeal: z.enum(['open', 'dismissed']).optional(),
      }),
    )
    .describe("The caller's first answers in the attempt that counts"),
  credits: z.array(z.string()).describe('The sources and licences of its questions'),
});
export type OwnAssignment = z.infer<typeof ownAssignmentSchema>;
