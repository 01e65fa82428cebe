import { expect, it } from 'vitest';
import { Board } from '../src/ui/leaderboard/board.svelte.ts';

const pageAt = (cursor = '1') => ({
  entries: [],
  total: Number(cursor),
  next: cursor === '3' ? undefined : String(Number(cursor) + 1),
});

it('pages forwards and back, and stops at both ends', async () => {
  const board = new Board(async (cursor) => pageAt(cursor));
  const visited = [];
  for (const step of ['refresh', 'previous', 'next', 'next', 'next', 'previous', 'previous']) {
    await board[step]();
    visited.push(board.page.total);
  }
  expect(visited).toEqual([1, 1, 2, 3, 3, 2, 1]);
});

it('ignores a reply that a later request has overtaken', async () => {
  const replies = [];
  const board = new Board(() => new Promise((resolve) => replies.push(resolve)));
  const [slow, quick] = [board.refresh(), board.refresh()];
  replies[1](pageAt('2'));
  await quick;
  replies[0](pageAt('1'));
  await slow;
  expect(board.page.total).toBe(2);
});

it('keeps its place when a page fails to load', async () => {
  const offline = new Error('offline');
  const board = new Board(async (cursor) => (cursor ? Promise.reject(offline) : pageAt()));
  await board.refresh();
  await board.next();
  expect([board.failure, board.hasPrevious]).toEqual([offline, false]);

  await board.refresh();
  expect(board.failure).toBeUndefined();
});
