import type { FastifySchemaCompiler } from 'fastify';
import type { z } from 'zod';
import { Problem } from './problem.ts';

const FAULTS_LISTED = 5;

/** The value as its schema reads it, or a 400 that names each faulty field under `where`. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  where: string,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;

  const faults = result.error.issues
    .slice(0, FAULTS_LISTED)
    .map(({ path, message }) => `${[where, ...path].join('.')}: ${message}`);
  throw new Problem('invalid_request', `${faults.join('; ')}.`);
}

/** A form or an address template sends `limit=` for a parameter that was not filled in. */
const withoutBlanks = (query: object) =>
  Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ''));

export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart = 'request' }) =>
  (value: unknown) => {
    try {
      const given = httpPart === 'querystring' ? withoutBlanks(value as object) : value;
      return { value: validate(schema, given, httpPart) };
    } catch (error) {
      return { error: error as Error };
    }
  };
