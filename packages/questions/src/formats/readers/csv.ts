import type { Collector } from '../collector.ts';
import type { FormatName } from '../reading.ts';
import { findHeader, isKahoot, NO_HEADINGS, readTable, type Header } from '../records/table.ts';
import { UnreadableFile } from '../refusals.ts';
import { delimitedRows, type Row } from '../text/delimited.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_WITHIN = 64 * 1024;

/** The delimiter is the one that brings out the most headings. */
export function findLayout(text: string, cipher: boolean) {
  const start = text.slice(0, HEADER_WITHIN);
  return DELIMITERS.flatMap((delimiter) => {
    const header = findHeader(delimitedRows(start, delimiter), cipher);
    return header ? [{ delimiter, header }] : [];
  }).sort((a, b) => b.header.columns.length - a.header.columns.length)[0];
}

export function readCsv(text: string, collector: Collector): FormatName {
  const layout = findLayout(text, collector.defaults.kind === 'cipher');
  if (!layout) throw new UnreadableFile(NO_HEADINGS);
  const { delimiter, header } = layout;
  readTable(header, () => checkWidth(delimitedRows(text, delimiter), header), collector);
  if (isKahoot(header)) return 'kahoot';
  return delimiter === '\t' ? 'tsv' : 'csv';
}

/** A cell past the last heading means that a delimiter in the text has shifted the others. */
function* checkWidth(rows: Iterable<Row>, header: Header): Generator<Row> {
  for (const row of rows) {
    if (row.cells.findLastIndex(Boolean) >= header.cells.length) {
      row.fault ??= 'there are more cells than headings: quote any text that holds the separator';
    }
    yield row;
  }
}
