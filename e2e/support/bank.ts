import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { solveMaths } from '../../packages/questions/test/solve-maths.ts';
import { ROOT } from './server.ts';

const folder = join(ROOT, 'prisma/starter-bank');

export const STARTER_BANK: { kind: string; category?: string; prompt?: string; answer: string }[] =
  readdirSync(folder)
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));

/** Two questions may share a prompt, and differ in their choices. */
export function answerTo(prompt: string, choices?: string[]): string {
  const known = STARTER_BANK.find(
    (question) => question.prompt === prompt && (choices?.includes(question.answer) ?? true),
  );
  return known?.answer ?? String(solveMaths(prompt));
}
