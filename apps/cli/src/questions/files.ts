import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { LIMITS } from '@drawbridge/contract';
import { UnreadableFile } from '@drawbridge/questions/formats';
import { Failure } from '../failure.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EEXIST: 'it already exists',
};

/** Does work on a file, and names the file if that fails. */
export async function onFile<Result>(
  file: string,
  work: () => Promise<Result> | Result,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!(error instanceof UnreadableFile) && !code) throw error;
    throw new Failure(`${file}: ${CAUSES[code ?? ''] ?? message}`);
  }
}

/** Each file's bytes in turn. Files that are past the limit, alone or together, are not read. */
export async function* loadFiles(files: string[]): AsyncGenerator<{ name: string; bytes: Buffer }> {
  let promised = 0;
  for (const file of files) promised += (await onFile(file, () => stat(file))).size;
  if (promised > LIMITS.importBytes) throw pastLimit(files, SIZE_LIMIT);

  let room = LIMITS.importBytes;
  for (const name of files) {
    // A pipe has no size beforehand, so reading stops one byte past the limit.
    const chunks = await onFile(name, () => createReadStream(name, { end: room }).toArray());
    const bytes = Buffer.concat(chunks as Buffer[]);
    if ((room -= bytes.length) < 0) throw pastLimit(files, SIZE_LIMIT);
    yield { name, bytes };
  }
}

const SIZE_LIMIT = `${LIMITS.importBytes / 1024 ** 2} MB`;

export const pastLimit = (files: string[], limit: string) =>
  new Failure(
    files.length === 1
      ? `${files.join()}: it holds more than the limit of ${limit}. Split it into smaller files.`
      : `Together the files hold more than the limit of ${limit}. Take fewer at a time.`,
  );
