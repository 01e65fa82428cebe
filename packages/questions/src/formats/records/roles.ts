import { positionOf } from '../option-references.ts';
import { MAX_COLUMNS } from '../text/delimited.ts';

/** What each heading or key means. Of two that share a single role, the earlier pattern wins. */
const HEADINGS = [
  ['prompt', /^(prompt|question ?text)s?$/],
  ['prompt', /^(question|riddle|front|statement)s?$/],
  ['answer', /^((correct|right) ?(answer|option|choice)s?|correct|answer key)$/],
  ['answer', /^(answer|answer text|back|solution)s?$/],
  ['answer', /^(word|phrase)s?$/],
  ['kind', /^kinds?$/],
  ['type', /^(question )?types?$/],
  ['difficulty', /^difficult(y|ies|y level)$/],
  ['level', /^levels?$/],
  ['category', /^categor(y|ies)$/],
  ['category', /^(topic|subject)s?$/],
  ['pack', /^packs?$/],
  ['credit', /^credits?$/],
  ['accept', /^((also )?accept(s|ed)?( answers?)?|alternatives?|alternative answers?)$/],
  ['reject', /^reject(s|ed)?$/],
  ['choices', /^(choices?|(wrong|incorrect)( ?(answer|option)s?)?|distractors?)$/],
  ['wrong', /^((wrong|incorrect)( ?(answer|option))?|distractor) ?(1\d|[1-9a-j])$/],
  ['options', /^options?$/],
  ['option', /^((option|choice|answer) ?(1\d|[1-9a-j])|[a-j])$/],
] as const;

export type Role = (typeof HEADINGS)[number][0];

export interface Column {
  role: Role;
  /** Where its cell is in a row. */
  index: number;
  /** The heading, tidied. */
  name: string;
  /** For `Option B` or `Wrong 2`, its place among its like. */
  position: number;
}

const REPEATABLE: Role[] = ['accept', 'reject', 'choices', 'wrong'];
const LABELLED: Role[] = ['wrong', 'option'];
const MAX_HEADING_LENGTH = 100;

/** "Correct answer(s) - choose at least one" becomes "correct answer". */
const tidy = (heading: string) =>
  heading
    .slice(0, MAX_HEADING_LENGTH)
    .toLowerCase()
    .replace(/(?<=\S)\s*\(.*?\)|\s[-–—]\s.*/gs, '')
    .replace(/[^\p{Letter}\d#]+/gu, ' ')
    .trim();

/** Beside Q, and with no B, the heading A is the answer and not an option. */
function spellOut(names: string[]): string[] {
  if (!names.includes('q') || !names.includes('a') || names.includes('b')) return names;
  return names.with(names.indexOf('q'), 'question').with(names.indexOf('a'), 'answer');
}

/** The headings that mean something, with labelled ones in the order of their labels. */
export function columnsOf(headings: string[]): Column[] {
  const names = spellOut(headings.slice(0, MAX_COLUMNS).map(tidy));
  const columns: Column[] = [];
  for (const [role, pattern] of HEADINGS) {
    names.forEach((name, index) => {
      if (!pattern.test(name)) return;
      const position = LABELLED.includes(role) ? positionOf(/\d+$|.$/.exec(name)?.[0] ?? '') : 0;
      const isTaken = (column: Column) => column.role === role && column.position === position;
      if (REPEATABLE.includes(role) || !columns.some(isTaken))
        columns.push({ role, index, name, position });
    });
  }
  return columns.sort((a, b) => a.position - b.position);
}
