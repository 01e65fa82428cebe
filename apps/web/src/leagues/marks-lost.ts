import type { MarkHolder } from '@drawbridge/contract';
import { plural } from '../ui/format.ts';

/** A whole class. The rest are only counted. */
const NAMES_SHOWN = 35;

/** Such as "the marks of Ann and Ben (3 in all)". A number beside a name would read as a score. */
export function describeMarks(holders: MarkHolder[]): string {
  const total = holders.reduce((sum, { marks }) => sum + marks, 0);
  // Isolated, so that a name written right to left does not reorder its neighbours.
  const parts = holders.slice(0, NAMES_SHOWN).map(({ name }) => `\u2068${name}\u2069`);
  if (holders.length > NAMES_SHOWN) parts.push(plural(holders.length - NAMES_SHOWN, 'other'));
  const names = new Intl.ListFormat('en-GB').format(parts);
  return total === 1 ? `the mark of ${names}` : `the marks of ${names} (${total} in all)`;
}
