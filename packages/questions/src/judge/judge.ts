import type { AnswerKey } from '@drawbridge/contract';
import { alternatives } from './alternatives.ts';
import { distance, OTHER_FORM } from './distance.ts';
import { literalVerdict } from './literal.ts';
import { answerReadings, readings } from './readings.ts';
import type { Token } from './token.ts';
import { measuresIn, withoutUnit } from './units.ts';

/** Whether what a player typed is a right answer. docs/judge.md lists what is forgiven. */
export function judge(key: AnswerKey, typed: string): boolean {
  const { answer, accept = [], reject = [], choices = [] } = key;
  if (typed === answer) return true;
  if (choices.length > 0) return literalVerdict([answer], [...choices, ...reject], typed) ?? false;

  const right = [answer, ...accept];
  return literalVerdict(right, reject, typed) ?? isNearerToRight(right, reject, typed);
}

/** A tie goes to the wrong answers. */
function isNearerToRight(right: string[], wrong: readonly string[], text: string): boolean {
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
