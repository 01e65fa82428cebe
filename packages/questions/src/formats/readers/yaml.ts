import {
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type Node,
} from 'yaml';
import type { Collector } from '../collector.ts';
import type { Draft, FormatName } from '../reading.ts';
import { isObject, objectReader, textOf, valueOf } from '../records/object.ts';
import { size, Unaskable, UnreadableFile } from '../refusals.ts';

/** The parser needs about a hundred times a file's size in memory. */
const MAX_LENGTH = 2 * 1024 * 1024;
const MAX_ALIASES = 100;
/** Red-DiscordBot's trivia lists keep these among their questions. */
const METADATA = ['AUTHOR', 'DESCRIPTION', 'CONFIG', '$schema'];
const PICTURE = /https?:\/\/\S{1,500}\.(png|jpe?g|gif|webp|svg)\b/i;

/** A map of each question to its answers, or a list of questions with named fields. */
export function readYaml(source: string, collector: Collector): FormatName {
  const lineCounter = new LineCounter();
  const document = parse(source.replace(/\r\n?/g, '\n'), lineCounter);
  const lineOf = (node: Node) => lineCounter.linePos(node.range?.[0] ?? 0).line;
  const plain = (node: Node | null): unknown => node?.toJS(document, { maxAliasCount: -1 });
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
  const [answer, ...accept] = new Set([valueOf(value, 'answer')].flat());
  return { prompt, answer, accept: accept.length > 0 ? accept : undefined };
}

function parse(source: string, lineCounter: LineCounter): Document {
  if (source.length > MAX_LENGTH) {
    throw new UnreadableFile(`The YAML is larger than ${size(MAX_LENGTH)}. Split it, or use CSV.`);
  }
  // The failsafe schema keeps `007` and `1.10` as they are written.
  const options = { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' } as const;
  const document = parseDocument(source, { ...options, lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const cause = error.code.toLowerCase().replaceAll('_', ' ');
    throw new UnreadableFile(
      `The YAML is broken at line ${line} (${cause}). Check its indents and quotes.`,
    );
  }
  checkAliases(document, lineCounter);
  return document;
}

/** An alias inside something that is itself aliased is how a few lines grow into gigabytes. */
function checkAliases(document: Document, lineCounter: LineCounter): void {
  let count = 0;
  visit(document, {
    Alias(_, alias, parents) {
      const refuse = (cause: string) => {
        const { line } = lineCounter.linePos(alias.range?.[0] ?? 0);
        return new UnreadableFile(`The YAML alias at line ${line} ${cause}.`);
      };
      if (parents.some((parent) => isObject(parent) && parent.anchor)) {
        throw refuse('is inside an anchor, so it could expand without limit');
      }
      if (++count > MAX_ALIASES) throw refuse(`is past the limit of ${MAX_ALIASES} aliases`);
      if (!alias.resolve(document)) throw refuse('names no anchor: quote text that starts with *');
    },
  });
}
