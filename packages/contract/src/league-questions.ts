import { z } from 'zod';
import { fileLayoutSchema, keyStyleSchema } from './file-layout.ts';
import { CASTLE_LEVELS } from './games/castle/constants.ts';
import { playerSchema } from './players.ts';
import { markingSchema, questionContentSchema } from './questions.ts';

/** A league's question, as only its owner sees it. */
export const ownQuestionSchema = questionContentSchema.extend({ prompt: z.string() });
export type OwnQuestion = z.infer<typeof ownQuestionSchema>;

export const uploadQuerySchema = z.strictObject({
  name: z.string().max(255).default('questions').describe("The file's name"),
  columns: z
    .string()
    .max(5_000)
    .optional()
    .describe('The roles of columns, as in `prompt=Frage,answer=3,options=4-7`'),
  key: keyStyleSchema.optional().describe('How the answer says which option is right'),
  marking: markingSchema.optional().describe('For typed questions that have none'),
});
export type UploadChoice = Omit<z.infer<typeof uploadQuerySchema>, 'name'>;

const lineReports = z.array(z.object({ line: z.int(), reason: z.string() }));

export const uploadPreviewSchema = z.object({
  id: z.uuid(),
  questions: z.array(z.object({ line: z.int(), question: ownQuestionSchema })),
  faults: lineReports,
  skipped: lineReports.describe('Sound entries that the castle cannot ask, and repeats'),
  notes: z.array(z.string()),
  layout: fileLayoutSchema.optional().describe('Absent for a format that has no columns'),
  suggestedMarking: markingSchema.optional().describe('If the answers look like words or formulas'),
});
export type UploadPreview = z.infer<typeof uploadPreviewSchema>;

export const confirmUploadSchema = z.strictObject({
  upload: z.uuid().describe("The preview's id"),
  skipInvalid: z.boolean().default(false).describe('Go ahead without the faulty entries'),
  afresh: z.boolean().default(false).describe("Also empty the league castle's board and report"),
});
export type ConfirmUpload = z.infer<typeof confirmUploadSchema>;

const progressSchema = playerSchema.extend({
  games: z.int(),
  playingLevel: z.literal(CASTLE_LEVELS).optional().describe('Where they are in an open game'),
  furthestLevel: z.literal(CASTLE_LEVELS).optional().describe('Absent until they start'),
  bestTimeMs: z.number().optional().describe('Absent until they are on one of its boards'),
  escaped: z.literal(true).optional().describe('They won the toss in a result that counts'),
  held: z.int().optional().describe('Results kept off its boards as too quick, if there are any'),
  right: z.int(),
  wrong: z.int(),
});
export type MemberProgress = z.infer<typeof progressSchema>;

const questionRecordSchema = ownQuestionSchema.extend({
  id: z.int(),
  answered: z.int(),
  missed: z.int(),
  wrongAnswers: z
    .array(z.object({ text: z.string(), times: z.int() }))
    .describe('The commonest first'),
});
export type QuestionRecord = z.infer<typeof questionRecordSchema>;

export const leagueReportSchema = z.object({
  members: z.array(progressSchema).describe('Everyone but the owner, by name'),
  questions: z.array(questionRecordSchema).describe('The most missed first'),
});
