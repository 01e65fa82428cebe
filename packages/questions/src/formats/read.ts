import { LIMITS } from '@drawbridge/contract';
import { Collector } from './collector.ts';
import { readCsv } from './readers/csv.ts';
import { readJson } from './readers/json.ts';
import type { QuestionFile, Reading, ReadOptions } from './reading.ts';
import { size, UnreadableFile } from './refusals.ts';
import { decodeText } from './text/decode.ts';

export async function readQuestionFile(
  file: QuestionFile,
  options: ReadOptions = {},
): Promise<Reading> {
  const { maxBytes = LIMITS.importBytes } = options;
  if (file.bytes.length > maxBytes)
    throw new UnreadableFile(`The file is larger than ${size(maxBytes)}.`);
  const collector = new Collector(file.name.replace(/^.*[\\/]|\.[^.]*$/g, ''), options);
  const text = decodeText(file.bytes);
  const read = /^\s*[[{]/.test(text) ? readJson : readCsv;
  return collector.finish(await Promise.resolve(read(text, collector)));
}
