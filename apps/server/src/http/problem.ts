import type { ProblemCode } from '@drawbridge/contract';

/** An error that is the reply: its message is a sentence for whoever sent the request. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly extras: { suggestions?: string[]; retryAfterSeconds?: number } = {},
  ) {
    super(detail);
  }
}
