import { findLayout } from './readers/csv.ts';
import type { TextFormat } from './reading.ts';
import { UnreadableFile } from './refusals.ts';

const SAMPLE_LINES = 2_000;
const SAMPLE_LENGTH = 256 * 1024;
const SAMPLE_LINE_LENGTH = 4_000;

const startsWith = (bytes: Uint8Array, signature: string) =>
  Buffer.from(bytes.subarray(0, signature.length)).toString('latin1') === signature;

export const isZip = (bytes: Uint8Array) => startsWith(bytes, 'PK\x03\x04');

/** Refuses what people often try in place of a question file. */
export function checkIsText(bytes: Uint8Array, text: string): void {
  if (startsWith(bytes, '\xd0\xcf\x11\xe0')) {
    throw new UnreadableFile(
      'The file is an old Office document or has a password. Save it as xlsx or CSV, with no password.',
    );
  }
  if (
    startsWith(bytes, '%PDF-') ||
    startsWith(bytes, '{\\rtf') ||
    text.slice(0, 1024).includes('\0\0')
  ) {
    throw new UnreadableFile('The file is not plain text or a workbook. Save it as xlsx or CSV.');
  }
  if (!/\S/.test(text)) throw new UnreadableFile('The file is empty.');
}

/** The format of a text file. The surest signs are tried first. */
export function recognise(text: string, cipher: boolean): TextFormat {
  const sample = text.slice(0, SAMPLE_LENGTH).trimStart();
  const lines = sample
    .split(/[\r\n]+/, SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_LINE_LENGTH).trim())
    .filter(Boolean);
  const some = (pattern: RegExp) => lines.some((line) => pattern.test(line));
  const most = (pattern: RegExp) =>
    lines.filter((line) => pattern.test(line)).length > lines.length / 2;

  if (/^(\[\s*([[\]{"]|(\d+|null)\s*,|$)|\{\s*["}])/.test(sample)) return 'json';
  if (/^#(separator|html|columns|deck|notetype|tags|\w+ column):/.test(sample)) return 'anki';
  if (/^<(\?xml|!doctype|html)/i.test(sample)) {
    throw new UnreadableFile('XML and web pages cannot be read. From Moodle, export as GIFT.');
  }
  if (some(/^#Q\s/) && some(/^\^/)) return 'opentriviaqa';
  if (findLayout(text, cipher)) return 'csv';
  if (cipher) return some(/^(- )?(answer|word): /) ? 'yaml' : 'words';
  if (some(/^answer\s*:/i) && some(/^a[.)]/i)) return 'aiken';
  if (/\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])/i.test(sample) || some(/^::.*::/)) return 'gift';
  if (most(/^[^\t]+\t[^\t]+(\t[^\t]+)?$/) && !most(/:\t/)) return 'anki';
  if (most(/^(#|-)|:(\s|$)/) && some(/:(\s|$)/)) return 'yaml';
  if (some(/\{[^{}]*\}\W?$/)) return 'gift';
  throw new UnreadableFile(
    'The format was not recognised. A table needs the headings Question and Answer, and a list of words needs the kind cipher.',
  );
}
