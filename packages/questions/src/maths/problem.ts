export interface MathsRandom {
  /** A whole number from `min` to `max`, both included. */
  int: (min: number, max: number) => number;
  pick: <Item>(items: readonly Item[]) => Item;
}

export interface Problem {
  prompt: string;
  answer: number;
}

/** One sort of problem, which makes a fresh example each time. */
export type Sort = (random: MathsRandom) => Problem;
