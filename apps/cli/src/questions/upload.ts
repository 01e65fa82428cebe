import {
  IMPORT_BATCH_SIZE,
  importCountsSchema,
  importOpenedSchema,
  type ImportCounts,
  type ImportOptions,
  type NativeQuestion,
} from '@drawbridge/contract';
import { z } from 'zod';
import type { AdminClient } from '../admin/client.ts';

export async function uploadQuestions(
  client: AdminClient,
  questions: NativeQuestion[],
  options: ImportOptions,
): Promise<ImportCounts> {
  const { id } = await client.post('/imports', {}, importOpenedSchema);
  for (let start = 0; start < questions.length; start += IMPORT_BATCH_SIZE) {
    const batch = questions.slice(start, start + IMPORT_BATCH_SIZE);
    await client.post(`/imports/${id}/batches`, { questions: batch }, z.object({}));
  }
  return client.post(`/imports/${id}/commit`, options, importCountsSchema);
}
