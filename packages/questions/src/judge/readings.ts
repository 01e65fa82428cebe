import { fold } from './fold.ts';
import { findNumbers } from './numbers.ts';
import { split } from './split.ts';
import type { Token } from './token.ts';

const LEAD_INS = [
  'u+[hm]+|e+r+m*|h+m+|oh|ok|okay|well|so|maybe|perhaps|probably|obviously|surely|just|because',
  'i (?:think|guess|believe|reckon|say)|id say|i would say',
  '(?:the |my )?(?:final )?answer(?: is)?',
  '(?:it|that|this|he|she|there) (?:is|was|has|must be)|(?:they|you|we|there) (?:are|were)',
  'its|thats|hes|shes|theyre|youre|i am|im|is it|are you|(?:what|who) (?:is|are)',
  '(?:a )?pair of|(?:[xn] )?equals(?= (?:minus )?[\\d./]+$)',
  '(?:the |a )?letter(?= \\p{L}$)|(?:the )?(?:number|year)(?= \\d)',
  'the (?:colou?r|planet|word|number)(?! of )|in(?= \\d{4}$)',
];
// The space makes sure that some answer is left: "well" may be the answer itself.
const LEAD_IN = new RegExp(`^(?:${LEAD_INS.join('|')}) `, 'u');
const SIGN_OFF = / (?:i think|i guess|maybe|perhaps|probably|obviously|of course|please)$/;

const FILLERS = new Set('a an the some my your his her its our their ones and'.split(' '));

/** The first words of an answer that is written as a sentence, rather than a title. */
const SENTENCE_OPENERS = new Set(
  'because it its they theyre he she you there the a letter pair x'.split(' '),
);

// These bound the work on a long text.
const MAX_LEAD_INS = 3;
const MAX_WORDS = 40;

/**
 * The ways to read a text: whole, and with each layer of talk around the answer taken off. Every
 * layer is kept, since what looks like talk may be part of the answer, as in "I Am Legend".
 */
export function readings(typed: string): Token[][] {
  return layers(split(fold(typed))).flatMap(withAndWithoutFillers);
}

/** A listed answer is peeled only if it is a sentence, such as "It is a shadow". */
export function answerReadings(answer: string): Token[][] {
  const words = split(fold(answer));
  const isSentence = SENTENCE_OPENERS.has(words[0] ?? '');
  return (isSentence ? layers(words) : [words]).flatMap(withAndWithoutFillers);
}

function layers(words: string[]): string[][] {
  let inner = withoutSignOff(words);
  const found = new Set([words, inner]);
  for (let count = 0; count < MAX_LEAD_INS; count++) {
    inner = withoutLeadIn(inner);
    found.add(inner);
  }
  return [...found];
}

function withoutLeadIn(words: string[]): string[] {
  const leadIn = LEAD_IN.exec(words.join(' '))?.[0];
  return leadIn ? words.slice(leadIn.trim().split(' ').length) : words;
}

function withoutSignOff(words: string[]): string[] {
  const signOff = SIGN_OFF.exec(words.join(' '))?.[0];
  return signOff ? words.slice(0, -signOff.trim().split(' ').length) : words;
}

function withAndWithoutFillers(words: string[]): Token[][] {
  if (words.length === 0 || words.length > MAX_WORDS) return [];
  const whole = findNumbers(words);
  // A last word is no filler: "vitamin A".
  const bare = whole.filter(({ text }, index) => index === whole.length - 1 || !FILLERS.has(text));
  return bare.length < whole.length ? [whole, bare] : [whole];
}
