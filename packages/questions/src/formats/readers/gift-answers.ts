import { multipleChoice } from '../multiple-choice.ts';
import { withAnswers, type Draft } from '../draft.ts';
import { Fault, Unaskable } from '../refusals.ts';
import { numbersWithin } from './gift-numbers.ts';
import { giftText, maskEscapes } from './gift-text.ts';

const WEIGHT = /^\s*%(-?[\d.]+)%/;
const FULL_MARKS = 100;

/** The question that the text between a GIFT question's braces makes. */
export function giftAnswers(prompt: string, braced: string, markup?: string): Draft {
  const body = upTo('####', braced).trim();
  if (!body) throw new Unaskable('the game has no essay questions');
  if (body.startsWith('#'))
    return withAnswers(prompt, fullMarks(body.slice(1).trim()).flatMap(numbersWithin));
  const truth = upTo('#', body).trim();
  if (/^(T|TRUE|F|FALSE)$/i.test(truth)) return { kind: 'true-false', prompt, answer: truth };

  const mask = maskEscapes(body);
  if (mask.includes('~')) {
    const options = optionsOf(body);
    const right = options.flatMap(({ weight }, position) => (weight >= FULL_MARKS ? position : []));
    if (right.length === 0 && options.some(({ weight }) => weight > 0)) {
      throw new Unaskable('several options must be picked together');
    }
    if (right.length === 0) throw new Fault('no option is marked right with =');
    const texts = options.map(({ text }) => giftText(text, markup));
    return multipleChoice(prompt, texts, right);
  }
  if (mask.includes('=') && mask.includes('->')) {
    throw new Unaskable('the game has no matching questions');
  }
  const answers = fullMarks(body).map((text) => giftText(text, 'plain'));
  const exact = answers.filter((answer) => !/(?<!\\)\*/.test(answer));
  if (exact.length === 0) throw new Unaskable('the answer is a pattern with a * wildcard');
  return withAnswers(
    prompt,
    exact.map((answer) => answer.replaceAll('\\*', '*')),
  );
}

function upTo(sign: string, text: string): string {
  const at = maskEscapes(text).indexOf(sign);
  return at < 0 ? text : text.slice(0, at);
}

/** Each answer without its feedback. A lone answer needs no sign. */
function optionsOf(body: string): { text: string; weight: number }[] {
  return [...maskEscapes(body).matchAll(/([=~]|^)([^=~]+)/g)].map((match) => {
    const [whole, sign = ''] = match;
    const source = body.slice(match.index + sign.length, match.index + whole.length);
    const weight = WEIGHT.exec(source)?.[1] ?? (sign === '~' ? 0 : FULL_MARKS);
    return { text: upTo('#', source.replace(WEIGHT, '')).trim(), weight: Number(weight) };
  });
}

/** The game gives no part marks. */
function fullMarks(body: string): string[] {
  const right = optionsOf(body).filter(({ weight }) => weight >= FULL_MARKS);
  if (right.length === 0) throw new Fault('no answer earns full marks');
  return right.map(({ text }) => text);
}
