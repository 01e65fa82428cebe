import type { Collector } from '../collector.ts';
import type { FormatName } from '../reading.ts';
import { objectReader } from '../records/object.ts';
import { Fault } from '../refusals.ts';
import { jsonItems } from '../text/json-items.ts';
import { checkEntryLength } from '../text/lines.ts';
import { isOpenTdbResult, openTdbDraft } from './opentdb.ts';

/** Reads native questions and Open Trivia DB results, which differ item by item. */
export function readJson(text: string, collector: Collector): FormatName {
  const readObject = objectReader(collector);
  let format: FormatName = 'json';
  for (const { line, text: source } of jsonItems(text)) {
    checkEntryLength(line, source.length);
    collector.add(line, () => {
      const item = parse(source);
      if (!isOpenTdbResult(item)) return readObject(item);
      format = 'opentdb';
      return openTdbDraft(item);
    });
  }
  return format;
}

function parse(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    throw new Fault(
      'the item is not valid JSON: check its commas, quotation marks and backslashes',
    );
  }
}
