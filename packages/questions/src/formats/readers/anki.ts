import type { Collector } from '../collector.ts';
import type { Draft } from '../draft.ts';
import type { FormatName } from '../reading.ts';
import { Fault, quote, Unaskable, UnreadableFile } from '../refusals.ts';
import { delimitedRows } from '../text/delimited.ts';
import { askableText, GAP, htmlToText } from '../text/html.ts';
import { linesOf } from '../text/lines.ts';

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;

/** Anki's text export, or any cards with a tab between front and back. */
export function readAnki(source: string, collector: Collector): FormatName {
  const { settings, lastLine } = settingsOf(source);
  if (lastLine === 0) {
    collector.note(
      'With no headings, the first column was read as questions and the second as answers.',
    );
  }
  const columnOf = (name: string) => Number(settings.get(`${name} column`)) - 1;
  const notFields = ['guid', 'notetype', 'deck', 'tags'].map(columnOf);
  const isHtml = settings.get('html') !== 'false';

  for (const { line, cells, fault } of delimitedRows(source, separatorOf(settings))) {
    if (line <= lastLine) continue;
    const [front = '', back = '', ...others] = cells.filter((_, at) => !notFields.includes(at));
    if (others.some(Boolean)) collector.note("Ignored the fields after each card's first two.");
    const deck = cells[columnOf('deck')] ?? settings.get('deck');
    collector.add(line, () => {
      if (fault) throw new Fault(fault);
      return { ...cardDraft(front, back, isHtml), category: deck?.split('::').at(-1) || undefined };
    });
  }
  return 'anki';
}

function settingsOf(source: string) {
  const settings = new Map<string, string>();
  let lastLine = 0;
  for (const { line, text } of linesOf(source)) {
    if (!text) continue;
    const [, name, value = ''] = /^#([a-z ]+):(.*)$/.exec(text) ?? [];
    if (!name) break;
    settings.set(name, value.trim());
    lastLine = line;
  }
  return { settings, lastLine };
}

function separatorOf(settings: Map<string, string>): string {
  const name = settings.get('separator') || 'tab';
  const separator = SEPARATORS.get(name.toLowerCase()) ?? name;
  if (separator.length === 1) return separator;
  throw new UnreadableFile(`The separator ${quote(name)} is not one that Anki writes.`);
}

function cardDraft(front: string, back: string, isHtml: boolean): Draft {
  const spoken = (field: string) => field.replace(SOUND, '').trim();
  const prompt = isHtml ? askableText(spoken(front)) : spoken(front);
  const cloze = clozeDraft(prompt);
  if (cloze) return cloze;
  const answer = isHtml ? htmlToText(spoken(back)) : spoken(back);
  if ((front && !prompt) || (!answer && /<img|\[sound:/i.test(back))) {
    throw new Unaskable('one side of the card is only a picture or a sound');
  }
  return { prompt, answer };
}

/** Asks for the first deletion, and shows the others. */
function clozeDraft(text: string): Draft | undefined {
  let answer: string | undefined;
  const prompt = text.replace(CLOZE, (_, deletion: string) => {
    const [hidden = '', hint] = deletion.split('::');
    answer ??= hidden;
    if (hidden !== answer) return hidden;
    return hint ? `${GAP} (${hint})` : GAP;
  });
  return answer === undefined ? undefined : { prompt, answer };
}
