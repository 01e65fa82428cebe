import { expect, it } from 'vitest';
import { describeMarks } from '../src/leagues/marks-lost.ts';

const described = (...counts) =>
  describeMarks(counts.map((marks, at) => ({ name: `P${at + 1}`, marks }))).replace(/\p{Cf}/gu, '');

it('names whose marks would go, and counts them all', () => {
  expect(described(1)).toBe('the mark of P1');
  expect(described(2, 1)).toBe('the marks of P1 and P2 (3 in all)');
  expect(described(...Array(37).fill(2))).toMatch(/P34, P35 and 2 others \(74 in all\)$/);
});
