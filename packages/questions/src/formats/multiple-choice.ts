import { resolveReferences } from './option-references.ts';
import { withAnswers, type Draft } from './draft.ts';
import { Fault, Unaskable } from './refusals.ts';

/** One for each letter. */
export const MAX_OPTIONS = 26;

/** A question from its options in their written order, and the positions of the right ones. */
export function multipleChoice(
  prompt: string | undefined,
  written: string[],
  right: number[],
): Draft {
  if (written.length > MAX_OPTIONS) throw new Fault(`there are more than ${MAX_OPTIONS} options`);
  if (written.filter(Boolean).length < 2) throw new Fault('there must be at least two options');
  const options = resolveReferences(prompt ?? '', written);
  const rightOptions = new Set(right.map((position) => options[position] ?? ''));
  const choices = [...new Set(options)].filter((option) => option && !rightOptions.has(option));
  if (choices.length === 0) throw new Unaskable('every option is right');
  return { ...withAnswers(prompt, rightOptions), choices };
}

/** The position of the option that reads as `text`. Case counts only when it settles a tie. */
export function positionOfText(options: string[], text: string): number | undefined {
  const loose = (option: string) => option.toLowerCase().replace(/\s+/g, ' ');
  if (options.includes(text)) return options.indexOf(text);
  const position = options.map(loose).indexOf(loose(text));
  return position < 0 ? undefined : position;
}
