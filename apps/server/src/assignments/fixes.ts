// What each kind of correction does to a question.
import { LIMITS, type Fix } from '@drawbridge/contract';
import { judge, textKey } from '@drawbridge/questions';
import { Problem } from '../http/problem.ts';
import { KEY_FIELDS, type AssignedQuestion, type Key } from './store.ts';

type Fixable = Key & Pick<AssignedQuestion, 'kind' | 'marking' | 'tolerance'> & { prompt?: string };

/** With every field, so that spreading it over a question also clears those that it lacks. */
const keyOf = (key: Key) =>
  Object.fromEntries(KEY_FIELDS.map((field) => [field, key[field]])) as Key;

export const isCorrected = (question: AssignedQuestion) =>
  !!question.given && JSON.stringify(keyOf(question)) !== JSON.stringify(keyOf(question.given));

/** All that a player was offered, unless they typed. */
export function optionsOf({ kind, answer, choices }: Fixable): string[] | undefined {
  if (choices?.length) return [answer, ...choices];
  return kind === 'true-false' ? ['true', 'false'] : undefined;
}

/** The key after a fix. It is the question itself if nothing changes, and absent if the fix cannot apply. */
export function fixedKey(question: Fixable, fix: Extract<Fix, { text: string }>): Key | undefined {
  const options = optionsOf(question);
  const text = options ? optionNamed(options, fix.text) : fix.text;
  if (text === undefined) return undefined;
  if (fix.type === 'key' ? text === question.answer : judge(question, text)) return question;

  const { marking, choices, accept = [], alsoRight = [] } = question;
  const kept = question.reject?.filter((each) => textKey(each, marking) !== textKey(text, marking));
  const reject = kept?.length ? kept : undefined;
  if (fix.type === 'key') {
    // What was accepted, and any explanation, stood for the old answer, so they go with it.
    const wrong = choices?.length ? options?.filter((option) => option !== text) : undefined;
    return keyOf({ answer: text, reject, choices: wrong });
  }
  if (choices?.length) return { ...keyOf(question), alsoRight: [...alsoRight, text] };
  if (accept.length >= LIMITS.alternatives) return undefined;
  return { ...keyOf(question), accept: [...accept, text], reject };
}

function optionNamed(options: string[], text: string): string | undefined {
  if (options.includes(text)) return text;
  const alike = options.filter((option) => textKey(option) === textKey(text));
  return alike.length === 1 ? alike[0] : undefined;
}

/** The same object if nothing changes, and nothing if the fix cannot apply. */
export function withFix(question: AssignedQuestion, fix: Fix): AssignedQuestion | undefined {
  if (fix.type === 'drop') return question.dropped ? question : { ...question, dropped: true };
  if (fix.type === 'restore') {
    if (!question.dropped && !isCorrected(question)) return question;
    return { ...question, ...keyOf(question.given ?? question), dropped: undefined };
  }
  const key = fixedKey(question, fix);
  if (!key) return undefined;
  return key === question
    ? question
    : { ...question, ...key, given: question.given ?? keyOf(question) };
}

export const cannotFix = (question: AssignedQuestion) =>
  new Problem(
    'not_applicable',
    optionsOf(question)
      ? 'That was not one of the options. If none of them was right, drop the question.'
      : `A question can accept no more than ${LIMITS.alternatives} other answers.`,
  );
