import { LIMITS } from '@drawbridge/contract';
import { Fault, quote, Unaskable } from '../refusals.ts';

const NUMBER = String.raw`([-+]?(?:\d{1,15}(?:\.\d{1,15})?|\.\d{1,15})(?:e[-+]?\d{1,3})?)`;
const ANSWER = new RegExp(String.raw`^${NUMBER}(?:\s*(:|\.\.)\s*${NUMBER})?$`, 'i');

/**
 * Every number that `5`, `5:2` or `3..7` allows, to as many decimal places as it is written with,
 * the middle one first. The judge knows no ranges, so they become accepted answers.
 */
export function numbersWithin(answer: string): string[] {
  const [, first, sign, second = '0'] = ANSWER.exec(answer) ?? [];
  if (!first) throw new Fault(`${quote(answer)} is not a number or a range`);
  if (sign !== '..' && Number(second) === 0) return [first];

  const places = Math.max(...[first, second].map((text) => text.split('.')[1]?.length ?? 0));
  const steps = (text: string) => Math.round(Number(text) * 10 ** places);
  const [a, b] = [steps(first), steps(second)];
  const [low, high] = sign === ':' ? [a - b, a + b] : [a, b];
  if (high < low) throw new Fault(`the range ${quote(answer)} runs backwards`);
  if (/e/i.test(answer) || high - low > LIMITS.alternatives) {
    throw new Unaskable('the range of right answers is too wide to list');
  }
  const all = Array.from({ length: high - low + 1 }, (_, step) => low + step);
  return [Math.round((low + high) / 2), ...all].map((value) => String(value / 10 ** places));
}
