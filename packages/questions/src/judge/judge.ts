import type { AnswerKey } from '@drawbridge/contract';
import { picksAnswer } from './choice.ts';

export function judge(key: AnswerKey, typed: string): boolean {
  if (typed === key.answer) return true;
  if (key.choices?.length) return picksAnswer(key.answer, key.choices, typed);
  return [key.answer, ...(key.accept ?? [])].some((answer) =>
    picksAnswer(answer, key.reject ?? [], typed),
  );
}
