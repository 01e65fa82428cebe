import { positionOfText } from '../multiple-choice.ts';
import { positionOf } from '../option-references.ts';
import { Fault, quote } from '../refusals.ts';

/** A way to say which option is right. */
export type KeyStyle = 'text' | 'letter' | 'number';

const LABELS: [KeyStyle, RegExp][] = [
  ['letter', /^(?:(?:option|answer|choice) ?)?\(?([a-z])[.)]?$/i],
  ['number', /^(?:(?:option|answer|choice) ?)?\(?(\d{1,2})(?:\.0*|\))?$/i],
];

/** Each way that the key can be read, with the positions that it then marks as right. */
export function keyReadings(key: string, options: string[]): Map<KeyStyle, number[]> {
  const readings = new Map<KeyStyle, number[]>();
  const asText = positionOfText(options, key) ?? labelledText(key, options);
  if (asText !== undefined) readings.set('text', [asText]);
  const parts = key.split(/[,;|&]| and /, options.length + 1).map((part) => part.trim());
  for (const [style, pattern] of LABELS) {
    const positions = parts.map((part) => positionOf(pattern.exec(part)?.[1] ?? '0'));
    if (positions.every((position) => options[position])) readings.set(style, positions);
  }
  return readings;
}

/** Reads a key such as "B) Paris", if its label and its text agree. */
function labelledText(key: string, options: string[]): number | undefined {
  const [, label, text] = /^([a-z\d])[.):] (.+)$/i.exec(key) ?? [];
  if (!label || !text) return undefined;
  return positionOfText(options, text) === positionOf(label) ? positionOf(label) : undefined;
}

/**
 * The positions of the right options. With the options 2, 3 and 4, the key `3` could mean either of
 * two, and then `habits`, the styles that the file's clear rows use, decide.
 */
export function rightPositions(key: string, options: string[], habits: Set<KeyStyle>): number[] {
  const readings = [...keyReadings(key, options)];
  const [first, second] = readings;
  if (!first) throw new Fault(`the answer ${quote(key)} is not one of the options`);
  if (!second || String(first[1]) === String(second[1])) return first[1];
  const [usual = first, rival] = readings.filter(([style]) => habits.has(style));
  if (!rival) return usual[1];
  throw new Fault(
    `the answer ${quote(key)} could be an option's text or its ${second[0]}, and other rows ` +
      'use both: give every answer the same way',
  );
}
