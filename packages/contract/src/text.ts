import { z } from 'zod';
import { LIMITS } from './limits.ts';

/** Trimmed, non-empty text that PostgreSQL can store: it refuses NUL and half a surrogate pair. */
export const storableText = (maxLength: number) =>
  z
    .string({ error: (issue) => (issue.input === undefined ? 'is missing' : 'must be text') })
    .trim()
    .min(1, 'is empty')
    .max(maxLength, `is longer than ${maxLength} characters`)
    .refine((text) => !/[\0\p{Surrogate}]/u.test(text), 'holds a character that is not text');

/** An answer or a command. */
export const typedText = storableText(LIMITS.typedLength);
