import { readFile } from 'node:fs/promises';
import {
  readQuestionFile,
  UnreadableFile,
  type Reading,
  type ReadOptions,
} from '@drawbridge/questions/formats';
import { Failure } from '../failure.ts';

export type FileReading = Reading & { file: string };

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
};

export async function readFiles(files: string[], options: ReadOptions): Promise<FileReading[]> {
  const readings: FileReading[] = [];
  for (const file of files) {
    try {
      readings.push({
        file,
        ...(await readQuestionFile({ name: file, bytes: await readFile(file) }, options)),
      });
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!(error instanceof UnreadableFile) && !code) throw error;
      throw new Failure(`${file}: ${CAUSES[code ?? ''] ?? message}`);
    }
  }
  return readings;
}
