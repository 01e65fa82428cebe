import type { Kind } from '@drawbridge/contract';

const KIND_NAMES: [Kind, RegExp][] = [
  ['general', /^general( knowledge)?$/i],
  ['riddle', /^riddles?$/i],
  ['true-false', /^(true[-_ /]*(or[-_ ])?false|t\/?f|boolean)$/i],
  ['maths', /^math(s|ematics)?$/i],
  ['cipher', /^c[iy]pher$/i],
];

/** The kind that a person means by `True/False`, `Riddles` or `math`. */
export const kindNamed = (name: string) => KIND_NAMES.find(([, names]) => names.test(name))?.[0];

/** Includes what Excel calls its booleans in other languages, since it saves them so in CSV. */
export function truthNamed(name = ''): 'true' | 'false' | undefined {
  if (/^(true|t|yes|y|1|wahr|vrai|verdadero|verdadeiro|vero|waar)$/i.test(name)) return 'true';
  if (/^(false|f|no|n|0|falsch|faux|falso|onwaar)$/i.test(name)) return 'false';
  return undefined;
}
