import { UnreadableFile } from '../refusals.ts';
import type { Archive } from './archive.ts';

const WORKBOOK = 'xl/workbook.xml';

/** What all of a workbook's sheets share. */
export interface Workbook {
  /** The visible ones. */
  sheets: { name: string; path: string }[];
  strings: string[];
  /** For each cell style, a format code or the number of a built-in one. */
  numberFormats: (string | number)[];
  date1904: boolean;
}

/** Whether text at this path is a cell's own, and not a guide to its pronunciation. */
export const isCellText = (path: string[]) => path.at(-1) === 't' && path.at(-2) !== 'rPh';

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  if (!archive.has(WORKBOOK)) {
    throw new UnreadableFile(
      'The file is a zip archive but not an xlsx workbook. Save it as xlsx or CSV.',
    );
  }
  const paths = new Map<string | undefined, string>();
  await archive.readXml('xl/_rels/workbook.xml.rels', {
    open(_, { Id, Target }) {
      if (Target) paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
    },
  });

  const sheets: Workbook['sheets'] = [];
  let date1904 = false;
  await archive.readXml(WORKBOOK, {
    open(element, attributes) {
      date1904 ||= /^(1|true)$/.test(attributes.date1904 ?? '');
      if (element !== 'sheet') return;
      const { name = '', state = 'visible' } = attributes;
      const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
      if (path && state === 'visible') sheets.push({ name, path });
    },
  });
  const strings = await readStrings(archive);
  return { sheets, strings, numberFormats: await readNumberFormats(archive), date1904 };
}

async function readStrings(archive: Archive): Promise<string[]> {
  const strings: string[] = [];
  let current = '';
  await archive.readXml('xl/sharedStrings.xml', {
    text(text, path) {
      if (isCellText(path)) current += text;
    },
    close(element) {
      if (element !== 'si') return;
      strings.push(current);
      current = '';
    },
  });
  return strings;
}

async function readNumberFormats(archive: Archive): Promise<Workbook['numberFormats']> {
  const codes = new Map<string, string | undefined>();
  const ids: string[] = [];
  await archive.readXml('xl/styles.xml', {
    open(_, { numFmtId = '0', formatCode }, parent) {
      if (parent === 'numFmts') codes.set(numFmtId, formatCode);
      if (parent === 'cellXfs') ids.push(numFmtId);
    },
  });
  return ids.map((id) => codes.get(id) ?? Number(id));
}
