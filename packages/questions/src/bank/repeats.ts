import { LIMITS, type NativeQuestion } from '@drawbridge/contract';
import { identityOf } from './identity.ts';

/** Both lists of right answers in one, without the main answer and within the limit. */
export function mergeAccept(
  answer: string,
  kept: readonly string[] = [],
  added: readonly string[] = [],
): string[] {
  const merged = new Set([...kept, ...added.filter((text) => text !== answer)]);
  return [...merged].slice(0, LIMITS.alternatives);
}

/** One question per identity. The first copy stands, and accepts the typed answers of the rest. */
export function foldRepeats(questions: Iterable<NativeQuestion>): Map<string, NativeQuestion> {
  const folded = new Map<string, NativeQuestion>();
  for (const question of questions) {
    const identity = identityOf(question);
    const first = folded.get(identity);
    if (!first) {
      folded.set(identity, question);
    } else if (!first.choices?.length && first.kind !== 'true-false' && first.kind !== 'cipher') {
      const more = [question.answer, ...(question.accept ?? [])];
      folded.set(identity, { ...first, accept: mergeAccept(first.answer, first.accept, more) });
    }
  }
  return folded;
}
