import { afterEach, expect, test, vi } from 'vitest';
import { Progress } from '../src/progress.ts';

afterEach(() => vi.useRealTimers());

function drawn(isTTY) {
  vi.useFakeTimers();
  const writes = [];
  const progress = new Progress({ isTTY, columns: 80, write: (text) => writes.push(text) });
  for (const done of [500, 1_000, 1_500]) {
    vi.advanceTimersByTime(60);
    progress.show('Sending', done, 4_000);
  }
  progress.clear();
  return writes;
}

test('the bar is drawn now and then on a terminal, cleared after, and never drawn in a pipe', () => {
  expect(drawn(true)).toEqual([
    '\r\u001b[KSending   █████░░░░░░░░░░░░░░░ 1,000 of 4,000',
    '\r\u001b[K',
  ]);
  expect(drawn(false)).toEqual([]);
});
