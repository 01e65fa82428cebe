import { z } from 'zod';
import { labelSchema } from './questions.ts';

export const packSchema = z.object({
  name: z.string(),
  enabled: z.boolean(),
  reveal: z.boolean(),
  questions: z.int().describe('Not counting retired ones'),
});
export type Pack = z.infer<typeof packSchema>;

export const packListSchema = z.object({ packs: z.array(packSchema) });

/** The name is in the body, as a pack may be called anything, even "..". */
export const packChangeSchema = z.strictObject({
  name: labelSchema,
  enabled: z.boolean().optional(),
  reveal: z.boolean().optional(),
});
export type PackChange = z.infer<typeof packChangeSchema>;

export const creditsSchema = z.object({ credits: z.array(z.string()) });
export type Credits = z.infer<typeof creditsSchema>;
