import {
  exportPageSchema,
  exportQuerySchema,
  importBatchSchema,
  importCountsSchema,
  importOpenedSchema,
  importOptionsSchema,
  LIMITS,
} from '@drawbridge/contract';
import { z } from 'zod';
import { PROBLEMS, type Api } from '../http/api.ts';
import type { Services } from '../services.ts';
import { commitImport, openImport, stageBatch } from './imports.ts';
import { readQuestionPage, toNative } from './rows.ts';

const params = importOpenedSchema;

export function questionAdminRoutes(admin: Api, { db, bank, clock }: Services): void {
  admin.post(
    '/imports',
    { schema: { summary: 'Open an import', response: { 201: importOpenedSchema, ...PROBLEMS } } },
    async (_request, reply) => reply.code(201).send(await openImport(db, clock())),
  );

  admin.post(
    '/imports/:id/batches',
    {
      bodyLimit: LIMITS.importBytes,
      schema: {
        summary: 'Stage a batch of questions',
        params,
        body: importBatchSchema,
        response: { 200: z.object({}), ...PROBLEMS },
      },
    },
    async (request) => {
      await stageBatch(db, request.params.id, request.body.questions);
      return {};
    },
  );

  admin.post(
    '/imports/:id/commit',
    {
      schema: {
        summary: 'Make an import take effect, or with dryRun only count it',
        params,
        body: importOptionsSchema,
        response: { 200: importCountsSchema, ...PROBLEMS },
      },
    },
    async (request) => {
      const counts = await commitImport(db, request.params.id, request.body);
      await bank.refresh();
      return counts;
    },
  );

  admin.get(
    '/export',
    {
      schema: {
        summary: 'A page of the bank in the native format',
        querystring: exportQuerySchema,
        response: { 200: exportPageSchema, ...PROBLEMS },
      },
    },
    async (request) => {
      const { rows, next } = await readQuestionPage(db, request.query.after);
      return { questions: rows.map(toNative), next };
    },
  );
}
