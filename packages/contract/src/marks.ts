import { z } from 'zod';
import { askedQuestionSchema, assignmentSchema, markSchema } from './assignments.ts';
import { LIMITS } from './limits.ts';
import { typedText } from './text.ts';

const questionId = z.int().describe("An id from the marks' `questions`");
const member = z.object({ id: z.uuid(), name: z.string() });

const markedQuestionSchema = askedQuestionSchema.extend({
  answer: z.string(),
  accept: z.array(z.string()).describe('What else counts as right'),
  options: z.array(z.string()).optional().describe('All that were offered, unless it was typed'),
  explanation: z.string().optional(),
  formerAnswer: z.string().optional().describe('The key that it was given with, if that differs'),
  corrected: z.boolean(),
  answered: z.int(),
  right: z.int(),
});
export type MarkedQuestion = z.infer<typeof markedQuestionSchema>;

const formerMembers = z.int().describe('How many have left with marks, which return if they do');

export const marksSchema = z.object({
  assignment: assignmentSchema,
  questions: z.array(markedQuestionSchema),
  dropped: z.array(markedQuestionSchema).describe('These count for nobody'),
  members: z
    .array(
      member.extend({
        ...markSchema.shape,
        answers: z.array(z.object({ question: z.int(), text: z.string(), right: z.boolean() })),
      }),
    )
    .describe('By name, without the owners'),
  appeals: z
    .array(z.object({ question: z.int(), text: z.string(), names: z.array(z.string()) }))
    .describe('Answers that are marked wrong, and who says that they were right'),
  formerMembers,
});
export type Marks = z.infer<typeof marksSchema>;

export const markBookSchema = z.object({
  assignments: z.array(assignmentSchema.extend({ appeals: z.int() })).describe('Newest first'),
  members: z
    .array(member.extend({ marks: z.array(markSchema).describe('One for each assignment') }))
    .describe('By name, without the owners'),
  formerMembers,
});
export type MarkBook = z.infer<typeof markBookSchema>;

export const downloadQuerySchema = z.strictObject({
  timeZone: z.string().max(100).default('UTC').describe('For its dates, such as Europe/London'),
});

export const questionRequestSchema = z.strictObject({ question: questionId });
export const answerRequestSchema = questionRequestSchema.extend({ text: typedText });

const fixSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('key'), text: typedText }).describe('Replace the answer'),
  z.strictObject({ type: z.literal('accept'), text: typedText }).describe('Accept this as well'),
  z.strictObject({ type: z.literal('drop') }).describe('Count the question for nobody'),
  z.strictObject({ type: z.literal('restore') }).describe('Undo every correction to it'),
]);
export type Fix = z.infer<typeof fixSchema>;

export const proposedCorrectionSchema = questionRequestSchema.extend({ fix: fixSchema });
export type ProposedCorrection = z.infer<typeof proposedCorrectionSchema>;

export const correctionSchema = proposedCorrectionSchema.extend({
  alsoAssignments: z
    .array(z.string())
    .max(LIMITS.leagueAssignments)
    .optional()
    .describe("Ids from the preview's `others`"),
  alsoSet: z.boolean().optional().describe("Make the same fix in the preview's `set`"),
});
export type Correction = z.infer<typeof correctionSchema>;

const score = z.object({ right: z.int(), of: z.int() });
const changes = z
  .array(member.extend({ from: score, to: score }))
  .describe('Each member who has begun, and whose mark changes');

export const correctionEffectSchema = z.object({
  changes,
  others: z
    .array(z.object({ id: z.uuid(), name: z.string(), league: z.string(), changes }))
    .describe("The caller's other assignments with this question: those offered, or those fixed"),
  set: z
    .object({ id: z.uuid(), name: z.string() })
    .optional()
    .describe(
      "The caller's set that the question came from, if the fix suits it or was made there",
    ),
});
export type CorrectionEffect = z.infer<typeof correctionEffectSchema>;
