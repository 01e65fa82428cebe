import { z } from 'zod';

const idSchema = z.uuid();

/** Check before a query: PostgreSQL fails on a malformed id, where it should find nothing. */
export const isId = (text: string) => idSchema.safeParse(text).success;
