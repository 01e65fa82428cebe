import ssf from 'ssf';
import { quote } from '../refusals.ts';
import { MAX_COLUMNS, type Row } from '../text/delimited.ts';
import type { Archive } from './archive.ts';
import { isCellText, type Workbook } from './workbook.ts';

/** The built-in format that shows a date in the reader's own order, which the file does not record. */
const LOCAL_DATE = 14;
const MAX_FORMAT_LENGTH = 255;
/** What a cell takes in memory, even when blank. */
const CELL_BYTES = 8;

interface Cell {
  column: number;
  type?: string;
  style: number;
  value: string;
}

/** Hands over each row that is not blank, with its cells as the spreadsheet shows them. */
export async function readSheet(
  archive: Archive,
  path: string,
  workbook: Workbook,
  onRow: (row: Row) => void,
): Promise<void> {
  let row: Row = { line: 0, cells: [] };
  let cell: Cell = { column: -1, style: 0, value: '' };
  await archive.readXml(path, {
    open(element, { r, t, s }) {
      if (element === 'row') {
        row = { line: Number(r) || row.line + 1, cells: [] };
        cell.column = -1;
      } else if (element === 'c') {
        cell = {
          column: r ? columnOf(r) : cell.column + 1,
          type: t,
          style: Number(s ?? 0),
          value: '',
        };
      }
    },
    text(text, elements) {
      if (elements.at(-1) === 'v' || isCellText(elements)) cell.value += text;
    },
    close(element) {
      if (element === 'row' && row.cells.length > 0) onRow(row);
      if (element !== 'c' || !cell.value || cell.column >= MAX_COLUMNS) return;
      const text = shown(cell, workbook);
      // One shared string can fill any number of cells, so each use counts.
      archive.spend(text.length + Math.max(0, cell.column - row.cells.length) * CELL_BYTES);
      if (cell.type === 'e') row.fault = `a formula gives the error ${quote(text)}`;
      if (!text.trim()) return;
      while (row.cells.length < cell.column) row.cells.push('');
      row.cells[cell.column] = unescape(text).replace(/\r\n?/g, '\n').trim();
    },
  });
}

function columnOf(reference: string): number {
  let column = 0;
  for (const letter of /^[A-Z]+/.exec(reference)?.[0] ?? 'A') {
    column = column * 26 + letter.charCodeAt(0) - 64;
  }
  return column - 1;
}

/** Excel writes a character that XML cannot hold as `_x000D_`. */
const unescape = (text: string) =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

function shown({ type = 'n', style, value }: Cell, workbook: Workbook): string {
  if (type === 's') return workbook.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'true' : 'false';
  if (type !== 'n' || Number.isNaN(Number(value))) return value;
  // Excel keeps 15 digits. Any more are the noise of binary fractions.
  const number = Number(Number(value).toPrecision(15));
  const format = workbook.numberFormats[style];
  if (!format || /^general$/i.test(String(format))) return String(number);
  if (String(format).length > MAX_FORMAT_LENGTH) return String(number);
  try {
    const { date1904 } = workbook;
    return ssf.format(format === LOCAL_DATE ? 'yyyy-mm-dd' : format, number, { date1904 });
  } catch {
    // A format that the library does not know leaves the number as it is.
    return String(number);
  }
}
