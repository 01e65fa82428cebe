import type { Collector } from '../collector.ts';
import { Fault } from '../refusals.ts';
import { unguardFormula } from '../text/cells.ts';
import type { Row } from '../text/delimited.ts';
import { keyReadings, type KeyStyle } from './answer-key.ts';
import { QuestionRecord } from './record.ts';
import { columnsOf, type Column, type Role } from './roles.ts';

/** How far down the headings may be, under titles and instructions. */
export const MAX_TITLE_ROWS = 30;

export const NO_HEADINGS =
  'No row of headings was found. Name the columns Question and Answer, above the questions.';

export interface Header extends Row {
  columns: Column[];
}

/** Cipher entries have no prompt, so with `cipher` a first row that heads only words will do. */
export function findHeader(rows: Iterable<Row>, cipher: boolean): Header | undefined {
  let seen = 0;
  for (const row of rows) {
    const columns = columnsOf(row.cells);
    const has = (...roles: Role[]) => columns.some(({ role }) => roles.includes(role));
    const wordsAlone = cipher && seen === 0 && row.cells.length === 1;
    if (has('answer') && (has('prompt', 'kind', 'category') || wordsAlone)) {
      return { ...row, columns };
    }
    if (++seen > MAX_TITLE_ROWS) break;
  }
  return undefined;
}

export const isKahoot = ({ cells }: Header) =>
  cells.some((cell) => /^correct answer\(s\)/i.test(cell)) &&
  cells.some((cell) => /^time limit/i.test(cell));

/** Reads the rows below the header. `rows` is called again if they must be read twice. */
export function readTable(header: Header, rows: () => Iterable<Row>, collector: Collector): void {
  const { columns } = header;
  const used = new Set(columns.map(({ index }) => index));

  function* body(): Generator<Row & { record: QuestionRecord }> {
    for (const row of rows()) {
      // Headings come round again where files were joined.
      const isHeader = columns.every(({ index }) => row.cells[index] === header.cells[index]);
      if (row.line <= header.line || isHeader) continue;
      if (!row.fault && !columns.some(({ index }) => row.cells[index])) continue;
      yield { ...row, record: new QuestionRecord(columns, row.cells.map(unguardFormula)) };
    }
  }

  const habits = new Set<KeyStyle>();
  if (isKahoot(header)) habits.add('number');
  else if (columns.some(({ role }) => role === 'option' || role === 'options')) {
    let count = 0;
    for (const { record } of body()) {
      collector.checkRoomFor(++count);
      const [style, rival] = keyReadings(record.answers[0] ?? '', record.options).keys();
      if (style && !rival && record.answers.length > 0) habits.add(style);
    }
  }

  header.cells.forEach((heading, index) => {
    if (heading && !used.has(index)) collector.ignore(heading);
  });
  for (const { line, cells, fault, record } of body()) {
    cells.forEach((cell, index) => {
      if (cell && !header.cells[index] && !fault) collector.ignore(`column ${index + 1}`);
    });
    collector.add(line, () => {
      if (fault) throw new Fault(fault);
      return record.toDraft(habits);
    });
  }
}
