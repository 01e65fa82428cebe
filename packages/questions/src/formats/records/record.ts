import { DIFFICULTIES } from '@drawbridge/contract';
import { MAX_OPTIONS, multipleChoice } from '../multiple-choice.ts';
import { kindNamed } from '../names.ts';
import { withAnswers, type Draft } from '../draft.ts';
import { Fault, Unaskable } from '../refusals.ts';
import { splitList } from '../text/cells.ts';
import { rightPositions, type KeyStyle } from './answer-key.ts';
import type { Column, Role } from './roles.ts';

/** Trimmed text, or a list where the format has lists. */
export type Value = string | string[];

/** A row of a table or an object in a list: values under headings. */
export class QuestionRecord {
  readonly #columns: Column[];
  readonly #values: Value[];

  constructor(columns: Column[], values: Value[]) {
    this.#columns = columns;
    this.#values = values;
  }

  /** The right answer, then any others that were listed with it. */
  get answers(): string[] {
    return this.#all('answer').flat().filter(Boolean);
  }

  /** In the order of their labels, with blanks kept so that positions hold. */
  get options(): string[] {
    const labelled: string[] = [];
    for (const { role, index, position } of this.#columns) {
      if (role !== 'option') continue;
      while (labelled.length < position) labelled.push('');
      labelled.push(String(this.#values[index] ?? ''));
    }
    if (labelled.some(Boolean)) return labelled;
    // One too many is enough to make the fault, and keeps the search for the answer short.
    return this.#list('options')?.slice(0, MAX_OPTIONS + 1) ?? [];
  }

  toDraft(habits: Set<KeyStyle>): Draft {
    const type = this.#text('type') ?? '';
    if (/^(essay|matching|ordering|poll|picture|image)$/i.test(type)) {
      throw new Unaskable(`the game has no ${type.toLowerCase()} questions`);
    }
    const level = this.#text('level')?.toLowerCase();
    const { prompt, answer, accept, choices } = this.#asked(habits);
    return {
      // Other programs fill Type and Level with words of their own, so those never make a fault.
      kind: this.#text('kind') ?? kindNamed(type),
      difficulty: this.#text('difficulty') ?? DIFFICULTIES.find((name) => name === level),
      impliedKind: this.#columns.some(({ name }) => /^riddle/.test(name)) ? 'riddle' : undefined,
      category: this.#text('category'),
      prompt,
      answer,
      accept: merge(accept, this.#list('accept')),
      reject: this.#list('reject'),
      choices: merge(choices, this.#list('choices'), this.#wrongOptions()),
      pack: this.#text('pack'),
      credit: this.#text('credit'),
    };
  }

  #asked(habits: Set<KeyStyle>): Draft {
    const prompt = this.#text('prompt');
    const { answers, options } = this;
    if (answers.length === 0 || !options.some(Boolean)) return withAnswers(prompt, answers);
    const right = answers.flatMap((key) => rightPositions(key, options, habits));
    // A lone option that is the answer is how quiz programs store a question to be typed.
    if (options.filter(Boolean).length === 1) return { prompt, answer: options.find(Boolean) };
    return multipleChoice(prompt, options, right);
  }

  #wrongOptions(): string[] | undefined {
    const wrong = this.#all('wrong').flat().filter(Boolean);
    return wrong.length > 0 ? wrong : undefined;
  }

  #all(role: Role): Value[] {
    return this.#columns
      .filter((column) => column.role === role)
      .map(({ index }) => this.#values[index] ?? '')
      .filter((value) => value !== '');
  }

  #text(role: Role): string | undefined {
    const [value] = this.#all(role);
    if (Array.isArray(value)) throw new Fault(`${role} must be text, not a list`);
    return value;
  }

  #list(role: Role): string[] | undefined {
    const lists = this.#all(role).map((value) => (Array.isArray(value) ? value : splitList(value)));
    return merge(...lists);
  }
}

function merge(...lists: (string[] | undefined)[]): string[] | undefined {
  const given = lists.filter((list) => list !== undefined);
  return given.length > 1 ? given.flat() : given[0];
}
