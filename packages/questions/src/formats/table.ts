// A table of results, as a spreadsheet.
import { toSafeCsv } from './write.ts';

export type Cell = string | number | undefined;

const WIDTHS = { least: 10, most: 32 };

/** Text that a number would spell in the same way, such as -5. "007" and "1.50" stay text. */
const asNumber = (text: string) =>
  /^-?\d[\d.]{0,14}$/.test(text) && String(Number(text)) === text ? Number(text) : undefined;

function toExcelCell(cell: Cell) {
  const number = typeof cell === 'string' ? asNumber(cell) : cell;
  if (number !== undefined) return { value: number, type: Number };
  // Formatted as text, or it would turn into a formula or a date once somebody edited it.
  return cell ? { value: String(cell), type: String, format: '@' } : null;
}

/** The first row holds the headings. No text in it runs as a formula. */
export async function writeTable(
  [headings = [], ...rows]: Cell[][],
  format: 'csv' | 'xlsx',
): Promise<string | Uint8Array> {
  if (format === 'csv') {
    return toSafeCsv([headings, ...rows].map((row) => row.map((cell) => String(cell ?? ''))));
  }

  const { default: writeWorkbook } = await import('write-excel-file/node');
  const lengthOf = (cell: Cell) => String(cell ?? '').length;
  const columns = headings.map((heading, at) => {
    const longest = Math.max(lengthOf(heading) / 3, ...rows.map((row) => lengthOf(row[at])));
    return { width: Math.min(WIDTHS.most, Math.max(WIDTHS.least, longest + 2)) };
  });
  const bold = { type: String, format: '@', fontWeight: 'bold', wrap: true } as const;
  const cells = [
    headings.map((heading) => ({ ...bold, value: String(heading) })),
    ...rows.map((row) => row.map(toExcelCell)),
  ];
  return writeWorkbook(cells, { columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBuffer();
}
