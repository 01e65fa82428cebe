import { LIMITS, type NativeQuestion } from '@drawbridge/contract';
import { readQuestionFile, type LineReport, type ReadOptions } from '@drawbridge/questions/formats';
import type { Progress } from '../progress.ts';
import { count } from '../terminal.ts';
import { loadFiles, onFile, pastLimit } from './files.ts';

export type Remark = LineReport & { file: string };

/** What all the files of one import hold. */
export interface Haul {
  questions: NativeQuestion[];
  skipped: Remark[];
  faults: Remark[];
  notes: string[];
}

type Options = ReadOptions & { credit?: string };

export async function readFiles(
  files: string[],
  options: Options,
  progress: Progress,
): Promise<Haul> {
  const haul: Haul = { questions: [], skipped: [], faults: [], notes: [] };
  const { credit } = options;
  let entries = 0;
  const onEntry = () => progress.show('Reading', ++entries);

  for await (const { name: file, bytes } of loadFiles(files)) {
    const reading = await onFile(file, () =>
      readQuestionFile({ name: file, bytes }, { ...options, onEntry }),
    );
    if (entries > LIMITS.importQuestions) {
      throw pastLimit(files, count(LIMITS.importQuestions, 'question'));
    }
    for (const { question } of reading.questions) {
      haul.questions.push(credit ? { credit, ...question } : question);
    }
    for (const row of reading.skipped) haul.skipped.push({ file, ...row });
    for (const row of reading.faults) haul.faults.push({ file, ...row });
    haul.notes.push(...reading.notes.map((note) => `${file}: ${note}`));
  }
  haul.notes.push(...overruledFlags(haul.questions, options));
  return haul;
}

/** A file's own value beats a flag, which would be a surprise if it went unsaid. */
function overruledFlags(questions: NativeQuestion[], options: Options): string[] {
  return (['kind', 'difficulty', 'pack', 'credit'] as const).flatMap((field) => {
    if (options[field] === undefined) return [];
    const own = questions.filter((question) => question[field] !== options[field]).length;
    return own > 0
      ? `--${field} was not used for ${count(own, 'question')} whose file gives another.`
      : [];
  });
}
