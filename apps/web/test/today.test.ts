import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Today } from '../src/daily/today.svelte.ts';

const HOUR_MS = 3_600_000;

beforeEach(() => {
  // A clock that is years wrong.
  vi.useFakeTimers({ now: 0 });
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());

async function dayEndingIn(nextInMs) {
  const fetchDaily = vi.fn().mockResolvedValue({ day: 'next', nextInMs: 24 * HOUR_MS });
  const today = new Today(fetchDaily.mockResolvedValueOnce({ day: 'first', nextInMs }));
  await today.refresh();
  return { today, fetchDaily };
}

it("turns over at the server's midnight, and asks nothing before", async () => {
  const { today, fetchDaily } = await dayEndingIn(61_500);
  await vi.advanceTimersByTimeAsync(61_499);
  expect([today.leftMs(), fetchDaily.mock.calls.length]).toEqual([1, 1]);
  await vi.advanceTimersByTimeAsync(1);
  expect(today.current.day).toBe('next');
});

it('notices a midnight that it slept through, and asks until it is answered', async () => {
  const { today, fetchDaily } = await dayEndingIn(HOUR_MS);
  fetchDaily.mockRejectedValueOnce(new Error('offline'));
  vi.setSystemTime(2 * HOUR_MS);
  await vi.advanceTimersByTimeAsync(5_000);
  expect(today.current.day).toBe('first');
  await vi.advanceTimersByTimeAsync(5_000);
  expect(today.current.day).toBe('next');

  today.close();
  expect(vi.getTimerCount()).toBe(0);
});
