import {
  DIFFICULTIES,
  KINDS,
  type Difficulty,
  type ImportCounts,
  type Kind,
  type NativeQuestion,
} from '@drawbridge/contract';
import { sayTable } from '../table.ts';
import { count, say } from '../terminal.ts';
import type { Haul, Remark } from './read-files.ts';

const PACKS_NAMED = 10;

/** What `--json` prints. */
export interface Summary extends ImportCounts {
  /** Copies within the import itself. They are part of `unchanged`, so that every row is counted. */
  repeated: number;
  skipped: Remark[];
  kinds: ({ kind: Kind } & Record<Difficulty, number>)[];
  packs: string[];
  notes: string[];
}

export function summarise(haul: Haul, distinct: NativeQuestion[], counts: ImportCounts): Summary {
  const repeated = haul.questions.length - distinct.length;
  const kinds = KINDS.map((kind) => {
    const row = { kind, easy: 0, medium: 0, hard: 0 };
    for (const question of distinct) if (question.kind === kind) row[question.difficulty]++;
    return row;
  });
  return {
    ...counts,
    unchanged: counts.unchanged + repeated,
    repeated,
    skipped: [...haul.faults, ...haul.skipped],
    kinds: kinds.filter(({ easy, medium, hard }) => easy + medium + hard > 0),
    packs: [...new Set(distinct.map(({ pack }) => pack))],
    notes: haul.notes,
  };
}

export function saySummary({ kinds, packs, notes, skipped, kept, ...counts }: Summary): void {
  for (const { file, line, reason } of skipped) say(`${file}:${line}: skipped: ${reason}`);
  for (const note of notes) say(note);

  if (kinds.length > 0) {
    if (skipped.length + notes.length > 0) say();
    sayTable(
      ['Kind', ...DIFFICULTIES, 'all'],
      kinds.map(({ kind, easy, medium, hard }) => [kind, easy, medium, hard, easy + medium + hard]),
    );
    say();
    const more = packs.length > PACKS_NAMED ? ` and ${packs.length - PACKS_NAMED} more` : '';
    say(
      `${packs.length === 1 ? 'Pack' : 'Packs'}: ${packs.slice(0, PACKS_NAMED).join(', ')}${more}`,
    );
  }

  const figures = {
    ...counts,
    unchanged: counts.unchanged - counts.repeated,
    skipped: skipped.length,
  };
  const outcomes = (['added', 'updated', 'unchanged', 'repeated', 'skipped'] as const).map(
    (outcome) => `${figures[outcome].toLocaleString('en')} ${outcome}`,
  );
  say(`${outcomes.join(', ')}.`);
  if (kept > 0) say(`An admin's edit or retirement was kept for ${count(kept, 'question')}.`);
}
