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
  ['wrong', /^((wrong|incorrect)( ?(answer|option))?|distractor) ?(\d+|[a-j])$/],
  ['options', /^options?$/],
  ['option', /^((option|choice|answer) ?(\d+|[a-j])|[a-j])$/],
] as const;

export type Role = (typeof HEADINGS)[number][0];

export interface Column {
  role: Role;
  /** Where its cell is in a row. */
  index: number;
  /** The heading, tidied. */
  name: string;
}

const REPEATABLE: Role[] = ['accept', 'reject', 'choices', 'wrong', 'option'];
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

/** The headings that mean something, in the order that they are written. */
export function columnsOf(headings: string[]): Column[] {
  const names = spellOut(headings.map(tidy));
  const columns: Column[] = [];
  for (const [role, pattern] of HEADINGS) {
    names.forEach((name, index) => {
      if (!pattern.test(name)) return;
      if (!REPEATABLE.includes(role) && columns.some((column) => column.role === role)) return;
      columns.push({ role, index, name });
    });
  }
  return columns.sort((a, b) => a.index - b.index);
}
