import type { CipherView } from '@drawbridge/contract';

export function describeCode(code: CipherView['code']): string {
  return code.map((word) => word.join(' ')).join(', next word: ');
}

export function describeLastGuess({ guesses }: CipherView): string | undefined {
  const last = guesses.at(-1);
  if (!last) return undefined;
  const verdict = `You got word ${guesses.length} ${last.right ? 'right' : 'wrong'}`;
  return last.word ? `${verdict}: it was ${last.word}.` : `${verdict}.`;
}

/** Where a move has left the round, for a screen reader. */
export function narrate(view: CipherView): string {
  const { guesses, code, phase } = view;
  const next = phase === 'question' && `Word ${guesses.length + 1}: ${describeCode(code)}.`;
  return [describeLastGuess(view), next].filter(Boolean).join(' ');
}
