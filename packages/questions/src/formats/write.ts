import type { NativeQuestion } from '@drawbridge/contract';
import { stringify } from 'csv-stringify/sync';
import { guardFormula, joinList } from './text/cells.ts';

const FIELDS = [
  'kind',
  'difficulty',
  'category',
  'prompt',
  'answer',
  'accept',
  'reject',
  'choices',
  'pack',
  'credit',
] satisfies (keyof NativeQuestion)[];

/** CSV in which no cell runs as a formula. Its byte-order mark tells Excel that it is UTF-8. */
export const toSafeCsv = (rows: string[][]): string =>
  stringify(
    rows.map((row) => row.map(guardFormula)),
    // Some spreadsheets split on semicolons and tabs too, which would start a new, unguarded cell.
    { bom: true, quoted_match: /[;\t\r]/ },
  );

/** The native format, which `readQuestionFile` reads back unchanged. */
export function writeQuestions(questions: NativeQuestion[], format: 'json' | 'csv'): string {
  if (format === 'json') {
    const lines = questions.map((question) => `\n  ${JSON.stringify(question, FIELDS)}`);
    return `[${lines.join(',')}\n]\n`;
  }
  const toCell = (value: string | string[] = '') =>
    Array.isArray(value) ? joinList(value) : value;
  const rows = questions.map((question) => FIELDS.map((field) => toCell(question[field])));
  return toSafeCsv([FIELDS, ...rows]);
}
