import type { Collector } from '../collector.ts';
import type { FormatName } from '../reading.ts';
import { linesOf } from '../text/lines.ts';

const BULLET = /^([-*•]|\d+[.)])\s+/;

/** One cipher entry on each line. The file's name is the category. */
export function readWords(source: string, collector: Collector): FormatName {
  const category = collector.defaults.title;
  for (const { line, text } of linesOf(source)) {
    if (!text || text.startsWith('#')) continue;
    // A spreadsheet quotes a line that holds a comma.
    const answer = text.replace(/^"(.*)"$/, '$1').replace(BULLET, '');
    collector.add(line, () => ({ kind: 'cipher', category, answer }));
  }
  return 'words';
}
