import { problemSchema } from '@drawbridge/contract';
import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';

/** A Fastify scope whose handlers are typed by their zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** The error replies of any route, for its `response` schema. */
export const PROBLEMS = {
  default: {
    description: 'A problem document',
    content: { 'application/problem+json': { schema: problemSchema } },
  },
};

/** A body that is not JSON, which is described but not checked. */
export const fileSchema = z.unknown().meta({ type: 'string', format: 'binary' });

/** The `response` schema of a route that sends a file of one of these types. */
export const fileResponse = (...types: string[]) => ({
  200: {
    description: 'A file',
    content: Object.fromEntries(types.map((type) => [type, { schema: fileSchema }])),
  },
  ...PROBLEMS,
});
