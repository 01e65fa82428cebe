import { z } from 'zod';
import { PROBLEMS } from '../http/api.ts';

/** Any text passes, because a malformed id is a 404 like any other. */
export const params = z.object({ id: z.string() });

/** The schema of a route that changes a league, and has nothing to say afterwards. */
export const changeSchema = (summary: string) => ({
  summary,
  params,
  response: { 200: z.object({}), ...PROBLEMS },
});
