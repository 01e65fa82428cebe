import type { AnswerKey, Marking } from '@drawbridge/contract';
import { asTyped } from '@drawbridge/contract/constants';
import { compareAlgebra } from './algebra.ts';
import { Budget, isTooLong, shortlist } from './budget.ts';
import { compareForgivingly, isQuantity } from './forgiving/compare.ts';
import { severalAnswers } from './forgiving/alternatives.ts';
import { withNumbersBothWays } from './forgiving/number-words.ts';
import { Prompt } from './forgiving/prompt.ts';
import { literalVerdict, withForms, type Listed } from './literal.ts';
import { DIFFERENT, isMatch, nearer, verdict, type Match, type Verdict } from './verdict.ts';

/** How near one typed text is to an entry. Only a right entry is stretched to fit. */
export type Compare = (entry: string, isRight: boolean, budget: Budget) => Match;

interface Lists {
  right: Listed[];
  wrong: Listed[];
}

/** Whether what a player typed is a right answer. docs/judge.md lists what is forgiven. */
export const judge = (key: AnswerKey, typed: string): boolean => verdictOn(key, typed).right;

/** The same, with the reason. */
export function verdictOn(key: AnswerKey, typed: string): Verdict {
  const { answer, accept = [], reject = [], choices = [], alsoRight = [] } = key;
  if (typed === answer) return verdict('same', answer);
  if (!typed.trim()) return verdict('empty');
  if (choices.length > 0) {
    const wrong = [...choices, ...reject].filter((option) => !alsoRight.includes(option));
    return choiceVerdict([answer, ...alsoRight], wrong, typed);
  }
  if (reject.includes(typed)) return verdict('rejected', typed);
  if (accept.includes(typed)) return verdict('same', typed);
  if (isTooLong(typed)) return verdict('different');

  const marking = markingOf(key);
  const sought = withNumbersBothWays(typed);
  const listed = (entries: readonly string[]) =>
    shortlist(entries, sought)
      .flatMap(readingsOf)
      .map((text) => withForms(text, marking));
  const lists = { right: [...listed([answer]), ...listed(accept)], wrong: listed(reject) };
  const literal = literalVerdict(lists.right, lists.wrong, withForms(typed, marking));
  if (literal) return literal;

  switch (marking) {
    case 'spelling':
      return verdict('misspelt');
    case 'exact':
      return verdict('inexact');
    case 'algebra':
      return nearestVerdict(lists, compareAlgebra(typed));
    case 'forgiving':
      return forgivingVerdict(key, lists, typed);
  }
}

/** Nobody types the TeX in which an author may have written an entry. */
const readingsOf = (entry: string) => [...new Set([asTyped(entry) ?? entry, entry])];

/** A tolerance says that the answer is to be read as a number, whatever its set's marking. */
const markingOf = ({ marking = 'forgiving', tolerance, answer }: AnswerKey): Marking =>
  tolerance !== undefined && isQuantity(asTyped(answer) ?? answer) ? 'forgiving' : marking;

function choiceVerdict(right: string[], wrong: string[], typed: string): Verdict {
  if (isTooLong(typed)) return verdict('wrong-option');
  const read = (text: string) => withForms(text, 'forgiving');
  const found = literalVerdict(right.map(read), shortlist(wrong, typed).map(read), read(typed));
  return found?.right ? found : verdict('wrong-option');
}

function forgivingVerdict(key: AnswerKey, lists: Lists, typed: string): Verdict {
  const prompt = new Prompt(key.prompt, asTyped(key.answer) ?? key.answer);
  const context = { prompt, tolerance: key.tolerance, right: lists.right.map(({ text }) => text) };
  if (prompt.isCopiedBy(typed)) return verdict('copied');

  const compare = compareForgivingly(typed, context, new Budget());
  const whole = nearestVerdict(lists, compare);
  const parts = whole.right || whole.reason === 'rejected' ? [] : severalAnswers(typed);
  if (parts.length < 2) return whole;

  const share = 1 / parts.length;
  const isRight = (part: string) =>
    (
      literalVerdict(lists.right, lists.wrong, withForms(part, 'forgiving')) ??
      nearestVerdict(lists, compareForgivingly(part, context, new Budget(share)), share)
    ).right && !prompt.isCopiedBy(part);
  if (!parts.every(isRight)) return whole;
  // The whole of a text may be a listed mistake, though each of its parts is right.
  const mistake = nearest(lists.wrong, compare, false, 1);
  return isMatch(mistake) ? verdict('rejected', mistake.entry) : verdict('all-right');
}

/** A tie goes to the wrong answers. */
function nearestVerdict({ right, wrong }: Lists, compare: Compare, share = 1): Verdict {
  const answer = nearest(right, compare, true, share);
  if (!isMatch(answer)) return verdict(answer.reason);
  const mistake = nearest(wrong, compare, false, share);
  return mistake.distance <= answer.distance
    ? verdict('rejected', mistake.entry)
    : verdict(answer.reason, answer.entry);
}

function nearest(entries: Listed[], compare: Compare, isRight: boolean, share: number) {
  const budget = new Budget(share);
  let best: Match & { entry?: string } = DIFFERENT;
  for (const [index, { text }] of entries.entries()) {
    // The answer has a budget of its own, so that a long one cannot use up its alternatives'.
    const own = isRight && index === 0 ? new Budget(share) : budget;
    best = nearer(best, { ...compare(text, isRight, own), entry: text });
    if (best.distance === 0 || budget.isSpent) break;
  }
  return best;
}
