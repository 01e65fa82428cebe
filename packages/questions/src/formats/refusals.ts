/** The whole file is refused. The message is one line, and leaves naming the file to the caller. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile';
}

/** One entry is faulty. */
export class Fault extends Error {}

/** One entry is sound, but the game cannot ask it. */
export class Unaskable extends Error {}

const QUOTED_LENGTH = 40;

/** A file's own text, made short and harmless enough for a one-line message. */
export function quote(text: string): string {
  const start = text.slice(0, QUOTED_LENGTH).toWellFormed();
  const shown = start.replace(/[\p{Control}\p{Format}\s]+/gu, ' ');
  return `"${shown}${text.length > QUOTED_LENGTH ? '…' : ''}"`;
}

export const figure = (count: number) => count.toLocaleString('en-GB');

export const counted = (count: number, noun: string) =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

export function size(bytes: number): string {
  if (bytes < 1024) return counted(bytes, 'byte');
  if (bytes < 1024 ** 2) return `${figure(Math.round(bytes / 1024))} KB`;
  return `${figure(Math.round(bytes / 1024 ** 2))} MB`;
}
