/** A word, a symbol or a whole number, however many words that took. */
export interface Token {
  text: string;
  /** The number that it stands for, in one form: "-12", "3.14" or "3/4". */
  number?: string;
}

/** A number found in a list of words, and the index of the first word after it. */
export interface Found<Value> {
  value: Value;
  end: number;
}
