import { DIFFICULTIES, importOptionsSchema, KINDS, type ImportOptions } from '@drawbridge/contract';
import { foldRepeats } from '@drawbridge/questions';
import { FORMAT_NAMES, type ReadOptions } from '@drawbridge/questions/formats';
import { Command, Option } from 'commander';
import { withAdmin } from '../admin/connect.ts';
import { Failure } from '../failure.ts';
import { count, say, sayJson, warn } from '../terminal.ts';
import { readFiles } from './read-files.ts';
import { uploadQuestions } from './upload.ts';

type Flags = ReadOptions & Partial<ImportOptions> & { skipInvalid?: boolean; json?: boolean };

export function importCommand(): Command {
  return new Command('import')
    .description('Add questions from files, or update those that are already in the bank')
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
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  drawbridge questions import riddles.csv --kind riddle')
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
  const counts = await withAdmin((client) => uploadQuestions(client, distinct, options));

  const repeated = read.length - distinct.length;
  const { added, updated } = counts;
  const unchanged = counts.unchanged + repeated;
  const skipped = [...faults, ...remarks('skipped')];
  if (json) return sayJson({ added, updated, unchanged, repeated, skipped });

  for (const { file, notes } of readings) for (const note of notes) say(`${file}: ${note}`);
  for (const { file, line, reason } of skipped) say(`${file}:${line}: skipped: ${reason}`);
  say(`${added} added, ${updated} updated, ${unchanged} unchanged, ${skipped.length} skipped.`);
  if (dryRun) say('This was a dry run: nothing was written.');
}
