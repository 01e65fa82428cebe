import type { Assignment } from '@drawbridge/contract';

type Group = 'Open' | 'To come' | 'Done' | 'Closed';

function groupOf({ status, mark }: Assignment): Group {
  if (mark.status === 'finished') return 'Done';
  if (status === 'closed') return 'Closed';
  return status === 'open' ? 'Open' : 'To come';
}

const timeOf = (iso?: string) => (iso ? Date.parse(iso) : Number.MAX_SAFE_INTEGER);
const isUnderWay = ({ next }: Assignment) => Number(next === 'carry-on');

/** A member's assignments, given newest first. What they should turn to first leads its group. */
export function agendaOf(assignments: Assignment[]): Record<Group, Assignment[]> {
  const inGroup = (group: Group) => assignments.filter((each) => groupOf(each) === group);
  return {
    Open: inGroup('Open')
      .reverse()
      .sort((a, b) => timeOf(a.dueAt) - timeOf(b.dueAt) || isUnderWay(b) - isUnderWay(a)),
    'To come': inGroup('To come').sort((a, b) => timeOf(a.opensAt) - timeOf(b.opensAt)),
    Done: inGroup('Done'),
    Closed: inGroup('Closed'),
  };
}
