import { createHash } from 'node:crypto';
import type { NativeQuestion } from '@drawbridge/contract';

type Identifying = Pick<NativeQuestion, 'kind' | 'category' | 'prompt' | 'answer' | 'choices'>;

// Symbols stay, as "2 + 3" and "2 - 3" differ in nothing else. Identities are stored, so a change
// here needs a migration.
const normalise = (text = '') =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['"‘’“”]/g, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/(?<=[\p{L}\p{N}]) ?[.?]{1,3}$/u, '');

/** Equal for two copies of one question, however they are spaced, cased, quoted or ordered. */
export function identityOf({ kind, category, prompt, answer, choices }: Identifying): string {
  const options = choices?.length ? [answer, ...choices].map((option) => normalise(option)) : [];
  const parts =
    kind === 'cipher'
      ? [normalise(category), normalise(answer)]
      : [normalise(prompt), ...options.sort()];
  return createHash('sha256')
    .update(JSON.stringify([kind, ...parts]))
    .digest('base64url');
}
