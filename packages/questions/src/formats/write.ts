import { QUESTION_FIELDS, type NativeQuestion } from '@drawbridge/contract';
import { stringify } from 'csv-stringify/sync';
import { guardFormula, joinList } from './text/cells.ts';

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
    const lines = questions.map((question) => `\n  ${JSON.stringify(question, QUESTION_FIELDS)}`);
    return `[${lines.join(',')}\n]\n`;
  }
  const toCell = (value: string | string[] = '') =>
    Array.isArray(value) ? joinList(value) : value;
  const rows = questions.map((question) => QUESTION_FIELDS.map((field) => toCell(question[field])));
  return toSafeCsv([QUESTION_FIELDS, ...rows]);
}
