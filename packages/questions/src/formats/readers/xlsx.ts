import type { Collector } from '../collector.ts';
import type { FormatName } from '../reading.ts';
import {
  findHeader,
  isKahoot,
  MAX_TITLE_ROWS,
  NO_HEADINGS,
  readTable,
  type Header,
} from '../records/table.ts';
import { quote, UnreadableFile } from '../refusals.ts';
import type { Row } from '../text/delimited.ts';
import { Archive } from '../workbook/archive.ts';
import { readSheet } from '../workbook/sheet.ts';
import { readWorkbook } from '../workbook/workbook.ts';

const ALWAYS_UNPACKED = 8 * 1024 * 1024;
/** Real workbooks pack about ten to one, and a zip bomb a thousand to one. */
const MAX_PACKING = 100;
const MAX_BYTES_MULTIPLE = 3;
/** Rows that hold no question, such as a template's numbered blanks. */
const SPARE_ROWS = MAX_TITLE_ROWS + 1_000;

/** Reads every visible sheet that has headings. */
export async function readXlsx(
  bytes: Uint8Array,
  collector: Collector,
  maxBytes: number,
): Promise<FormatName> {
  const allowance = Math.min(bytes.length * MAX_PACKING, maxBytes * MAX_BYTES_MULTIPLE);
  const archive = await Archive.open(bytes, Math.max(allowance, ALWAYS_UNPACKED));
  const workbook = await readWorkbook(archive);
  const cipher = collector.defaults.kind === 'cipher';
  let format: FormatName | undefined;

  for (const { name, path } of workbook.sheets) {
    const rows: Row[] = [];
    await readSheet(archive, path, workbook, (row) => {
      collector.checkRoomFor(rows.push(row) - SPARE_ROWS);
    });
    const header = findHeader(rows, cipher) ?? (cipher ? wordListHeader(rows) : undefined);
    if (header) {
      if (workbook.sheets.length > 1) collector.place = `sheet ${quote(name)}: `;
      readTable(header, () => rows, collector);
      format ??= isKahoot(header) ? 'kahoot' : 'xlsx';
    } else if (rows.length > 0) {
      collector.note(
        `Ignored the sheet ${quote(name)}, which has no Question and Answer headings.`,
      );
    }
  }
  if (!format) throw new UnreadableFile(NO_HEADINGS);
  return format;
}

/** A single column of cipher entries needs no heading. */
function wordListHeader(rows: Row[]): Header | undefined {
  if (rows.length === 0 || rows.some(({ cells }) => cells.length > 1)) return undefined;
  return {
    line: 0,
    cells: ['Word'],
    columns: [{ role: 'answer', index: 0, name: 'word', position: 0 }],
  };
}
