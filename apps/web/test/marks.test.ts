import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { markCell } from '../src/marks/book/cells.ts';
import { formatShare, meanOf, settledShare, wrongAnswersOf } from '../src/marks/figures.ts';
import { changeOf, draftOf } from '../src/marks/terms/draft.ts';
import { fieldsOf, instantOf, instantsOf } from '../src/marks/terms/moments.ts';

const isosOf = (date, time) => instantsOf({ date, time }).map((at) => new Date(at).toISOString());

beforeEach(() => vi.stubEnv('TZ', 'Europe/London'));
afterEach(() => vi.unstubAllEnvs());

describe('a date and a time', () => {
  test('are read with the offset of that day', () => {
    expect(isosOf('2030-01-15', '16:00')).toEqual(['2030-01-15T16:00:00.000Z']);
    expect(isosOf('2030-07-15', '16:00')).toEqual(['2030-07-15T15:00:00.000Z']);
  });

  test('name no instant if half-typed or skipped, and two if the clocks go back', () => {
    expect(isosOf('2030-01-15', '')).toEqual([]);
    expect(isosOf('', '16:00')).toEqual([]);
    expect(isosOf('2030-03-31', '01:30')).toEqual([]);
    expect(isosOf('2030-10-27', '01:30')).toEqual([
      '2030-10-27T00:30:00.000Z',
      '2030-10-27T01:30:00.000Z',
    ]);
  });

  test.each(['America/Santiago', 'Australia/Lord_Howe', 'Pacific/Chatham'])(
    'come back unchanged through a year in %s',
    (zone) => {
      vi.stubEnv('TZ', zone);
      const hours = Array.from({ length: 365 * 24 }, (_, at) => Date.UTC(2030, 0, 1, at));
      expect(hours.filter((instant) => instantOf(fieldsOf(instant)) !== instant)).toEqual([]);
    },
  );
});

describe('a form of terms', () => {
  const NOW = Date.UTC(2030, 5, 1);
  const on = (date, time = '09:00') => ({ date, time, isSecond: false });
  const closed = { name: 'Rivers', counts: 'first', holdsAnswers: true, attempts: 1 };
  const was = () => draftOf({ ...closed, dueAt: '2030-05-01T10:20:30.000Z' });

  test('sends only what changed', () => {
    expect(changeOf(draftOf(), draftOf(), NOW)).toEqual({});
    expect(changeOf({ ...was(), name: ' ', attempts: null }, was(), NOW)).toEqual({
      attempts: null,
    });
    expect(changeOf({ ...was(), due: on('2030-06-02') }, was(), NOW)).toEqual({
      dueAt: '2030-06-02T08:00:00.000Z',
    });
  });

  test.each([
    [{ due: on('2030-05-31') }, /has already passed/],
    [{ opens: on('2030-06-03'), due: on('2030-06-02') }, /open before it is due/],
    [{ due: on('') }, /give a due time/],
  ])('refuses %j', (change, reason) => {
    expect(() => changeOf({ ...was(), ...change }, was(), NOW)).toThrow(reason);
  });
});

describe('figures', () => {
  const half = { status: 'begun', right: 5, of: 10 };

  test('never round to full marks or to none', () => {
    expect([0, 1 / 500, 2 / 3, 499 / 500, 1].map(formatShare).join()).toBe('0%,1%,67%,99%,100%');
    expect(formatShare(23 / 40)).toBe('58%');
  });

  test('count an unfinished attempt only once it is closed', () => {
    const shares = ['open', 'closed'].map((status) => settledShare(half, { status }));
    expect(meanOf([...shares, 1])).toBe(0.75);
    expect(markCell(half, { status: 'open' }).text).toBe('Under way');
    expect(markCell(half, { status: 'closed' }).text).toBe('50%*');
    expect(markCell({ status: 'not-begun' }, { status: 'closed' }).text).toBe('Missing');
  });

  test('list wrong answers, the commonest first', () => {
    const members = ['Co', 'CO', 'CO ', 'C'].map((text) => ({
      answers: [{ question: 7, text, right: text === 'C' }],
    }));
    expect(wrongAnswersOf(members).get(7)).toEqual([
      { text: 'CO', times: 2 },
      { text: 'Co', times: 1 },
    ]);
  });
});
