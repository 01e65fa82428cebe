import { LIMITS, type OwnQuestion, type UploadPreview } from '@drawbridge/contract';
import { identityOf, mergeAccept } from '@drawbridge/questions';
import { readQuestionFile, UnreadableFile, type QuestionFile } from '@drawbridge/questions/formats';

export type UploadReading = Omit<UploadPreview, 'id'>;

/** Characters of JSON. A workbook or YAML file can say one long text many times in a few bytes. */
const MAX_SIZE = 2 * LIMITS.leagueUploadBytes;

/** Reads a file as a league's questions. The server runs this through `UploadReader`. */
export async function readUpload(file: QuestionFile): Promise<UploadReading> {
  const { faults, skipped, notes, ...found } = await readQuestionFile(file, {
    maxBytes: LIMITS.leagueUploadBytes,
    maxQuestions: LIMITS.leagueQuestions,
    // Never kept. Naming it spares the owner a note that it was used.
    difficulty: 'medium',
  });

  const firsts = new Map<string, { line: number; question: OwnQuestion }>();
  for (const { line, question: native, ungraded } of found.questions) {
    const { kind, prompt, answer, accept, reject, choices } = native;
    const first = firsts.get(identityOf(native));
    if (prompt === undefined) {
      skipped.push({ line, reason: 'the castle cannot ask a cipher entry' });
    } else if (first) {
      skipped.push({ line, reason: foldInto(first.question, native, first.line) });
    } else {
      const difficulty = ungraded ? undefined : native.difficulty;
      const question = { kind, difficulty, prompt, answer, accept, reject, choices };
      firsts.set(identityOf(native), { line, question });
    }
  }

  skipped.sort((a, b) => a.line - b.line);
  const reading = { questions: [...firsts.values()], faults, skipped, notes };
  if (JSON.stringify(reading).length <= MAX_SIZE) return reading;
  throw new UnreadableFile('The questions hold more than 2 MB of text. Use fewer or shorter ones.');
}

/** As in an import, the first copy stands and accepts the typed answers of the rest. */
function foldInto(first: OwnQuestion, repeat: Omit<OwnQuestion, 'prompt'>, line: number): string {
  const reason = `it repeats the question on line ${line}`;
  const isTyped = !first.choices?.length && first.kind !== 'true-false';
  const accept = mergeAccept(first.answer, first.accept, [repeat.answer, ...(repeat.accept ?? [])]);
  if (!isTyped || accept.length === (first.accept?.length ?? 0)) return reason;

  first.accept = accept;
  return `${reason}, which now accepts this answer too`;
}
