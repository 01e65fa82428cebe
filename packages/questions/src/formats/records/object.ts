import type { Collector } from '../collector.ts';
import type { Draft } from '../draft.ts';
import { Fault, quote } from '../refusals.ts';
import { keyReadings } from './answer-key.ts';
import { QuestionRecord, type Value } from './record.ts';
import { columnsOf, type Column } from './roles.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Takes a number or a boolean where text was expected. */
export function textOf(value: unknown, field: string): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'string') return value.trim();
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new Fault(`${quote(field)} is too big a number to read exactly: put it in quotes`);
  }
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new Fault(`${quote(field)} must be text`);
}

export const valueOf = (value: unknown, field: string): Value =>
  Array.isArray(value)
    ? value.map((item) => textOf(item, field)).filter(Boolean)
    : textOf(value, field);

/** Makes a reader of objects, whose keys may be any of the headings that a table may have. */
export function objectReader(collector: Collector): (item: unknown) => Draft {
  const layouts = new Map<string, Column[]>();

  function layoutOf(keys: string[]): Column[] {
    const signature = JSON.stringify(keys);
    const known = layouts.get(signature);
    if (known) return known;
    const columns = columnsOf(keys);
    const used = new Set(columns.map(({ index }) => index));
    for (const key of keys.filter((_, index) => !used.has(index))) collector.ignore(key);
    layouts.set(signature, columns);
    return columns;
  }

  return (item) => {
    if (!isObject(item)) throw new Fault('a question must be an object with named fields');
    const keys = Object.keys(item);
    const columns = layoutOf(keys);
    const values: Value[] = [];
    for (const { index } of columns) {
      const key = keys[index] ?? '';
      values[index] = valueOf(item[key], key);
    }
    const record = new QuestionRecord(columns, values);
    const { answers, options } = record;
    if (options.length > 0 && answers.some((key) => isBareIndex(key, options))) {
      throw new Fault("the answer's number could count from 0 or from 1: give its text or letter");
    }
    return record.toDraft(new Set());
  };
}

const isBareIndex = (key: string, options: string[]) =>
  /^\d$/.test(key) && !keyReadings(key, options).has('text');
