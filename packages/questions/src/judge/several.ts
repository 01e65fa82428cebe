/** A slash or comma between digits is part of a number, and the bracket of "f(x)" part of a name. */
const SEPARATOR = /(?<!\d ?)[/,]|[/,](?! ?\d)|;|\bor\b| \(|\)$/i;

/** This bounds the work on a long text. */
const MAX_ANSWERS = 4;

/** The different answers in a text such as "lift/elevator", "lift or elevator" or "lift (elevator)". */
export function severalAnswers(typed: string): string[] {
  const parts = new Set(
    typed
      .trim()
      .split(SEPARATOR)
      .map((part) => part.trim()),
  );
  parts.delete('');
  return parts.size <= MAX_ANSWERS ? [...parts] : [];
}
