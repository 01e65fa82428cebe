import type { AnswerKey } from '@drawbridge/contract';
import { alternatives } from './alternatives.ts';
import { distance, OTHER_FORM } from './distance.ts';
import { literalVerdict } from './literal.ts';
import { answerReadings, readings } from './readings.ts';
import { severalAnswers } from './several.ts';
import type { Token } from './token.ts';
import { measuresIn, withoutUnit } from './units.ts';

/** Whether what a player typed is a right answer. docs/judge.md lists what is forgiven. */
export function judge(key: AnswerKey, typed: string): boolean {
  const { answer, accept = [], reject = [], choices = [] } = key;
  if (typed === answer) return true;
  if (choices.length > 0) return literalVerdict([answer], [...choices, ...reject], typed) ?? false;

  const right = [answer, ...accept];
  const isRight = (text: string) =>
    literalVerdict(right, reject, text) ?? isNearerToRight(right, reject, text);
  if (isRight(typed)) return true;

  const parts = severalAnswers(typed);
  return parts.length > 1 && parts.every(isRight) && !isRejected(reject, typed);
}

/** The whole of a text may be a listed mistake, though each of its parts is right. */
const isRejected = (reject: readonly string[], text: string) =>
  literalVerdict(reject, [], text) ?? isNearerToRight(reject, [], text);

/** A tie goes to the wrong answers. */
function isNearerToRight(
  right: readonly string[],
  wrong: readonly string[],
  text: string,
): boolean {
  const typed = readings(text);
  const toRight = nearest(right.flatMap(alternatives).flatMap(answerReadings), typed);
  return toRight < Infinity && toRight < nearest(wrong.flatMap(answerReadings), typed);
}

function nearest(listed: Token[][], typed: Token[][]): number {
  const asGiven = closestPair(listed, typed);
  if (asGiven < Infinity) return asGiven;

  // Either side may leave out the unit, but "5 miles" is not 5 where an answer says kilometres.
  const measures = measuresIn(listed);
  const usesAnother = [...measuresIn(typed)].some((used) => !measures.has(used));
  if (measures.size > 0 && usesAnother) return Infinity;
  const bare = (all: Token[][]) => all.map(withoutUnit).filter((tokens) => tokens !== undefined);
  return OTHER_FORM + Math.min(closestPair(listed, bare(typed)), closestPair(bare(listed), typed));
}

function closestPair(listed: Token[][], typed: Token[][]): number {
  let closest = Infinity;
  for (const a of listed) for (const b of typed) closest = Math.min(closest, distance(a, b));
  return closest;
}
