import type { MarkHolder } from '@drawbridge/contract';
import { plural } from '../ui/format.ts';

/** A whole class. The rest are only counted. */
const NAMES_SHOWN = 35;

/** Such as "3 marks: Ann (2) and Ben (1)". */
export function describeMarks(holders: MarkHolder[]): string {
  const sum = (some: MarkHolder[]) => some.reduce((total, { marks }) => total + marks, 0);
  // Isolated, so that a name written right to left does not reorder its neighbours.
  const parts = holders
    .slice(0, NAMES_SHOWN)
    .map(({ name, marks }) => `\u2068${name}\u2069 (${marks})`);
  const rest = holders.slice(NAMES_SHOWN);
  if (rest.length > 0) parts.push(`${plural(rest.length, 'other')} (${sum(rest)})`);
  return `${plural(sum(holders), 'mark')}: ${new Intl.ListFormat('en-GB').format(parts)}`;
}
