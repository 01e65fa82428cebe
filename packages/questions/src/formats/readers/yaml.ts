import { isMap, isScalar, isSeq, type Node } from 'yaml';
import type { Collector } from '../collector.ts';
import { withAnswers, type Draft } from '../draft.ts';
import type { FormatName } from '../reading.ts';
import { objectReader, textOf, valueOf } from '../records/object.ts';
import { Unaskable, UnreadableFile } from '../refusals.ts';
import { parseYaml } from '../text/yaml-document.ts';

/** Red-DiscordBot's trivia lists keep these among their questions. */
const METADATA = ['AUTHOR', 'DESCRIPTION', 'CONFIG', '$schema'];
const PICTURE = /https?:\/\/\S{1,500}\.(png|jpe?g|gif|webp|svg)\b/i;

/** A map of each question to its answers, or a list of questions with named fields. */
export function readYaml(source: string, collector: Collector): FormatName {
  const { document, lineOf } = parseYaml(source);
  const plain = (node: Node | null): unknown => node?.toJS(document);
  const root = document.contents;
  const list = isMap(root) ? root.get('questions') : root;

  if (isSeq<Node>(list) && (list === root || list.items.some(isMap))) {
    const readObject = objectReader(collector);
    for (const item of list.items) collector.add(lineOf(item), () => readObject(plain(item)));
  } else if (isMap<Node, Node | null>(root)) {
    const author = root.get('AUTHOR');
    const credit = (typeof author === 'string' && author) || undefined;
    for (const { key, value } of root.items) {
      if (isScalar(key) && METADATA.includes(String(key.value))) continue;
      collector.add(lineOf(key), () => ({ ...pairDraft(plain(key), plain(value)), credit }));
    }
  } else {
    throw new UnreadableFile('The YAML is neither a map of questions to answers nor a list.');
  }
  return 'yaml';
}

function pairDraft(key: unknown, value: unknown): Draft {
  const prompt = textOf(key, 'prompt');
  if (PICTURE.test(prompt)) throw new Unaskable('the game cannot show pictures');
  return withAnswers(prompt, [valueOf(value, 'answer')].flat());
}
