import type { Kind } from '@drawbridge/contract';

/** A question as a file gives it, before defaults and checks. */
export interface Draft {
  kind?: string;
  difficulty?: string;
  category?: string;
  prompt?: string;
  answer?: string;
  accept?: string[];
  reject?: string[];
  choices?: string[];
  pack?: string;
  credit?: string;
  /** The kind that the file implies, as by a Riddle heading. The `kind` option overrules it. */
  impliedKind?: Kind;
}

/** Of several right answers, the first is shown and the rest are accepted. */
export function withAnswers(prompt: string | undefined, answers: Iterable<string>): Draft {
  const [answer, ...accept] = new Set(answers);
  return { prompt, answer, accept: accept.length > 0 ? accept : undefined };
}
