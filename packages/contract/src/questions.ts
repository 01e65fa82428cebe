import { z } from 'zod';
import { formulaFault, splitFormulas } from './formulas.ts';
import { LIMITS } from './limits.ts';
import { PICTURE_ID } from './pictures.ts';
import { storableText, typedText } from './text.ts';
import {
  DIFFICULTIES,
  KINDS,
  MARKINGS,
  type Difficulty,
  type Kind,
  type Marking,
} from './vocabulary.ts';

export const kindSchema = z.enum(KINDS, `must be one of ${KINDS.join(', ')}`);
export const difficultySchema = z.enum(DIFFICULTIES, `must be one of ${DIFFICULTIES.join(', ')}`);
export const labelSchema = storableText(LIMITS.labelLength);

export const markingSchema = z.enum(MARKINGS, `must be one of ${MARKINGS.join(', ')}`);
const explanationSchema = storableText(LIMITS.explanationLength);

export const pictureIdSchema = z.string().regex(PICTURE_ID, "must be an uploaded picture's id");
const altSchema = storableText(LIMITS.altLength).describe('The picture before it, in words');

const TOLERANCE_FAULT = 'must be a number or a percentage, such as 0.01 or 2%';

/** How far a number may be from the answer. It is kept as text, in one form: "0.01" or "2%". */
export const toleranceSchema = z.codec(
  z.union([z.string(), z.number()], TOLERANCE_FAULT),
  z
    .string()
    .regex(/^(?:\d{1,20}(?:\.\d{1,20})?|\.\d{1,20})(?:[eE][-+]?\d{1,2})?%?$/, TOLERANCE_FAULT),
  {
    decode: (given) =>
      String(given)
        .replace(/^\s*(?:±|\+\/?-)|\s+(?=%)/g, '')
        .trim()
        // "1,000" is left to be refused, since it may be one or a thousand.
        .replace(/(?<=^0),|,(?!\d{3}%?$)/, '.'),
    // Replies are encoded through their schemas, which a one-way transform would not allow.
    encode: (text) => text,
  },
);

const answerList = (max: number) =>
  z.array(typedText).max(max, `has more than ${max} entries`).optional();

/**
 * Every field of a question. Storage, edits, exports and replies all follow from this list, so a new
 * field starts here. Add it last: the order is that of an export's columns.
 */
export const questionFields = {
  kind: kindSchema,
  difficulty: difficultySchema,
  category: labelSchema.optional(),
  prompt: storableText(LIMITS.promptLength).optional(),
  answer: typedText,
  accept: answerList(LIMITS.alternatives),
  reject: answerList(LIMITS.alternatives),
  choices: answerList(LIMITS.wrongChoices),
  pack: labelSchema,
  credit: storableText(LIMITS.creditLength).optional(),
  marking: markingSchema.optional(),
  tolerance: toleranceSchema.optional(),
  explanation: explanationSchema.optional(),
  picture: pictureIdSchema.optional(),
  alt: altSchema.optional(),
  explanationPicture: pictureIdSchema.optional(),
  explanationAlt: altSchema.optional(),
};

/** A question apart from the set that holds it. In a player's set it needs no difficulty. */
export const questionContentSchema = z
  .object(questionFields)
  .omit({ pack: true })
  .extend({ difficulty: difficultySchema.optional().describe('Absent if its author gave none') });
export type QuestionContent = z.infer<typeof questionContentSchema>;

/** The rules that hold between a question's fields. */
export function checkQuestion(question: QuestionContent, context: z.RefinementCtx): void {
  const fault = (field: string, message: string) =>
    context.addIssue({ code: 'custom', path: [field], message });

  if (question.kind === 'cipher') {
    if (!question.category) fault('category', 'is needed for a cipher entry');
    if (question.prompt) fault('prompt', 'has no place in a cipher entry');
  } else if (!question.prompt) {
    fault('prompt', 'is missing');
  }
  if (question.kind === 'true-false' && !['true', 'false'].includes(question.answer)) {
    fault('answer', 'must be true or false');
  }
  if (question.choices?.includes(question.answer)) {
    fault('choices', 'must hold only the wrong options, not the answer');
  }
  if (question.kind === 'cipher' && question.picture)
    fault('picture', 'has no place in a cipher entry');
  for (const field of ['prompt', 'answer', 'choices', 'explanation'] as const) {
    const formulas = [question[field] ?? []].flat().flatMap(splitFormulas);
    const cause = formulas.map(({ tex }) => tex && formulaFault(tex)).find(Boolean);
    if (cause) fault(field, `has a formula that ${cause}`);
  }
}

/** A question in the native format, as it is imported and exported. */
export const nativeQuestionSchema = z.strictObject(questionFields).superRefine(checkQuestion);
export type NativeQuestion = z.infer<typeof nativeQuestionSchema>;

export const QUESTION_FIELDS = Object.keys(questionFields) as (keyof NativeQuestion)[];

/** What the judge needs to know of a question. */
export interface AnswerKey {
  answer: string;
  accept?: readonly string[];
  reject?: readonly string[];
  /** The wrong options. With them, the question is multiple choice. */
  choices?: readonly string[];
  /** Those of the `choices` that a correction has made right as well. */
  alsoRight?: readonly string[];
  /** `forgiving`, when absent. */
  marking?: Marking;
  tolerance?: string;
  /** Its words may surround the answer, and it may name the answer's unit. */
  prompt?: string;
}

/** A question as a game draws it. A session stores a copy, so later edits leave it alone. */
export interface Question
  extends AnswerKey, Omit<QuestionContent, keyof AnswerKey | 'difficulty' | 'prompt' | 'credit'> {
  /** Null for a generated question. */
  id: number | null;
  /** It is from a player's set, which is none of the host's business. */
  fromSet?: boolean;
  difficulty: Difficulty;
  /** Its author gave no difficulty, so `difficulty` is only a default. */
  ungraded?: boolean;
  /** Empty for a cipher entry. */
  prompt: string;
  /** Whether the answer may be shown to a player who misses it. */
  reveal: boolean;
}

/** What a game asks the bank for. */
export interface Wanted {
  kind: Kind;
  /** Any difficulty, when absent. */
  difficulty?: Difficulty;
  /** For cipher entries, which are pooled by category instead of difficulty. */
  category?: string;
  /** The categories that a practice game keeps to. */
  topics?: string[];
  /** This very question, from an assignment. */
  id?: number;
}

export interface Category {
  name: string;
  size: number;
}
