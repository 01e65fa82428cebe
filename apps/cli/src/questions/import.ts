import { DIFFICULTIES, importOptionsSchema, KINDS, type ImportOptions } from '@drawbridge/contract';
import { foldRepeats } from '@drawbridge/questions';
import { FORMAT_NAMES, type ReadOptions } from '@drawbridge/questions/formats';
import { Option, type Command } from 'commander';
import { withAdmin } from '../admin/connect.ts';
import { adminCommand, type AdminFlags } from '../command.ts';
import { Failure } from '../failure.ts';
import { count, say, sayJson, warn } from '../terminal.ts';
import { readFiles } from './read-files.ts';
import { uploadQuestions } from './upload.ts';

type Flags = ReadOptions & Partial<ImportOptions> & AdminFlags & { skipInvalid?: boolean };

export function importCommand(): Command {
  return adminCommand(
    'import',
    'Add questions from files, or update those that are already in the bank',
    'drawbridge questions import riddles.csv --kind riddle',
  )
    .argument('<file...>')
    .addOption(new Option('--kind <kind>', 'where the file gives none').choices(KINDS))
    .addOption(
      new Option('--difficulty <difficulty>', 'where the file gives none').choices(DIFFICULTIES),
    )
    .option('--pack <name>', "the set to put them in (default: the file's name)")
    .addOption(new Option('--format <format>', 'if it is not recognised').choices(FORMAT_NAMES))
    .option('--reveal', 'show missed answers once a game is over')
    .option('--overwrite', 'replace what the bank holds instead of merging')
    .option('--dry-run', 'count, but write nothing')
    .option('--skip-invalid', 'leave out faulty rows instead of stopping')
    .action(importFiles);
}

async function importFiles(files: string[], flags: Flags): Promise<void> {
  const { overwrite, reveal, dryRun, skipInvalid, json } = flags;
  const readings = await readFiles(files, flags);
  const remarks = (list: 'faults' | 'skipped') =>
    readings.flatMap(({ file, [list]: rows }) => rows.map((row) => ({ file, ...row })));

  const faults = remarks('faults');
  if (faults.length > 0 && !skipInvalid) {
    for (const { file, line, reason } of faults) warn(`${file}:${line}: ${reason}`);
    throw new Failure(
      `${count(faults.length, 'fault')}, so nothing was imported. Mend them, or add --skip-invalid.`,
    );
  }

  const read = readings.flatMap(({ questions }) => questions.map(({ question }) => question));
  const distinct = [...foldRepeats(read).values()];
  const options = importOptionsSchema.parse({ overwrite, reveal, dryRun });
  const counts = await withAdmin(flags, (client) => uploadQuestions(client, distinct, options));

  const repeated = read.length - distinct.length;
  const { added, updated } = counts;
  const unchanged = counts.unchanged + repeated;
  const skipped = [...faults, ...remarks('skipped')];
  if (json) {
    sayJson({ added, updated, unchanged, repeated, skipped });
    return;
  }

  for (const { file, notes } of readings) for (const note of notes) say(`${file}: ${note}`);
  for (const { file, line, reason } of skipped) say(`${file}:${line}: skipped: ${reason}`);
  say(`${added} added, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped.`);
  if (dryRun) say('This was a dry run: nothing was written.');
}
