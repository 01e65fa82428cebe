import stringWidth from 'string-width';
import { printable, say } from './terminal.ts';

type Cell = string | number;

/** Prints rows in columns under their headings, with numbers to the right. */
export function sayTable(headings: string[], rows: Cell[][]): void {
  const lines = [headings, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = headings.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, stringWidth(line[column] ?? '')), 0),
  );

  for (const line of lines) {
    const cells = line.map((text, column) => {
      const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(text));
      return typeof rows[0]?.[column] === 'number' ? padding + text : text + padding;
    });
    say(cells.join('  ').trimEnd());
  }
}
