import { expect, it } from 'vitest';
import { agendaOf } from '../src/assignments/agenda.ts';

const day = (number) => `2030-05-${number}T12:00:00.000Z`;
const given = (name, status, marked, more = {}) => ({
  name,
  status,
  mark: { status: marked },
  ...more,
});

it('puts first what is due soonest, then what is under way, then the oldest', () => {
  const agenda = agendaOf([
    given('new', 'open', 'not-begun'),
    given('under way', 'open', 'begun', { next: 'carry-on' }),
    given('later', 'open', 'begun', { next: 'carry-on', dueAt: day(20) }),
    given('next month', 'upcoming', 'not-begun', { opensAt: day(30) }),
    given('soon', 'open', 'not-begun', { dueAt: day(11) }),
    given('old', 'open', 'not-begun'),
    given('next week', 'upcoming', 'not-begun', { opensAt: day(17) }),
    given('finished early', 'open', 'finished', { next: 'try-again', dueAt: day(10) }),
    given('finished', 'closed', 'finished'),
    given('cut short', 'closed', 'begun'),
  ]);

  expect(
    Object.entries(agenda).map(([group, list]) => [group, list.map(({ name }) => name)]),
  ).toEqual([
    ['Open', ['soon', 'later', 'under way', 'old', 'new']],
    ['To come', ['next week', 'next month']],
    ['Done', ['finished early', 'finished']],
    ['Closed', ['cut short']],
  ]);
});
