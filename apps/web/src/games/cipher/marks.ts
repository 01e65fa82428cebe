import type { CipherView } from '@drawbridge/contract';
import { CIPHER_ROUND_WORDS } from '@drawbridge/contract/constants';
import Tick from '~icons/game-icons/check-mark';
import Cross from '~icons/game-icons/cross-mark';
import Padlock from '~icons/game-icons/padlock';

export const markFor = (right: boolean) =>
  right
    ? ({ icon: Tick, name: 'Right', state: 'passed' } as const)
    : ({ icon: Cross, name: 'Wrong', state: 'failed' } as const);

export function marksOf({ guesses, phase }: CipherView) {
  return Array.from({ length: CIPHER_ROUND_WORDS }, (_, index) => {
    const guess = guesses[index];
    if (guess) return markFor(guess.right);
    const isCurrent = phase === 'question' && index === guesses.length;
    return { icon: Padlock, name: 'Not guessed', state: isCurrent ? 'current' : 'ahead' } as const;
  });
}
