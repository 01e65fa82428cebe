import type { Collector } from '../collector.ts';
import type { FormatName } from '../reading.ts';
import { objectReader } from '../records/object.ts';
import { Fault } from '../refusals.ts';
import { jsonItems } from '../text/json-items.ts';
import { isOpenTdbResult, openTdbDraft } from './opentdb.ts';

/** Several times the longest question that the native format allows. */
const MAX_ITEM_LENGTH = 300_000;

/** Reads native questions and Open Trivia DB results, which differ item by item. */
export function readJson(text: string, collector: Collector): FormatName {
  const readObject = objectReader(collector);
  let format: FormatName = 'json';
  for (const { line, text: source } of jsonItems(text)) {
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
  if (source.length > MAX_ITEM_LENGTH) throw new Fault('the item is too big to be one question');
  try {
    return JSON.parse(source);
  } catch {
    throw new Fault(
      'the item is not valid JSON: check its commas, quotation marks and backslashes',
    );
  }
}
