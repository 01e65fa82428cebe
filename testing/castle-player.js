// A player who knows the starter bank by heart, and sees nothing but the view.
import { readdirSync, readFileSync } from 'node:fs';
import { solveMaths } from '../packages/questions/test/solve-maths.ts';

const folder = new URL('../prisma/starter-bank/', import.meta.url);

export const STARTER_BANK = readdirSync(folder).flatMap((name) =>
  JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
);

const answers = new Map(STARTER_BANK.map(({ prompt, answer }) => [prompt, answer]));

/** A benchmark's copies of a question end in " #" and a number. */
export const answerTo = ({ prompt }) =>
  answers.get(prompt.replace(/ #\d+$/, '')) ?? String(solveMaths(prompt));

export function bestCastleMove({ phase, question }) {
  if (phase === 'question') return { type: 'answer', text: answerTo(question) };
  if (phase === 'coin') return { type: 'call', side: 'heads' };
  return { type: phase === 'roll' ? 'roll' : 'open' };
}
