import { z } from 'zod';
import { nativeQuestionSchema } from './questions.ts';

/** An import is staged in batches of this size, so that no one write holds up play. */
export const IMPORT_BATCH_SIZE = 500;

export const importOpenedSchema = z.object({ id: z.uuid() });

export const importBatchSchema = z.strictObject({
  questions: z.array(nativeQuestionSchema).min(1).max(IMPORT_BATCH_SIZE),
});

export const importOptionsSchema = z.strictObject({
  overwrite: z.boolean().default(false),
  reveal: z.boolean().default(false),
  dryRun: z.boolean().default(false),
});
export type ImportOptions = z.infer<typeof importOptionsSchema>;

export const importCountsSchema = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
});
export type ImportCounts = z.infer<typeof importCountsSchema>;

export const exportQuerySchema = z.strictObject({
  after: z.coerce.number().int().min(0).default(0),
});

export const exportPageSchema = z.object({
  questions: z.array(nativeQuestionSchema),
  next: z.int().optional(),
});
export type ExportPage = z.infer<typeof exportPageSchema>;
