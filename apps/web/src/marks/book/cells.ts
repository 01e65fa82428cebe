import type { Assignment, Mark } from '@drawbridge/contract';
import { formatShare, shareOf } from '../figures.ts';
import { toneOf, type Cell } from '../parts/sheet.ts';

export function markCell(mark: Mark | undefined, { status }: Pick<Assignment, 'status'>): Cell {
  if (!mark || mark.status === 'not-begun') {
    const text = { upcoming: '–', open: 'Not begun', closed: 'Missing' }[status];
    return { text, tone: 'blank' };
  }
  if (mark.status === 'begun' && status !== 'closed')
    return { text: 'Under way', tone: 'unsettled' };
  const share = shareOf(mark);
  return { text: formatShare(share) + (mark.status === 'begun' ? '*' : ''), tone: toneOf(share) };
}
