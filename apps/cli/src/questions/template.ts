import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { questionTemplate } from '@drawbridge/questions/formats';
import type { Command } from 'commander';
import { command, type CommonFlags } from '../command.ts';
import { Failure } from '../failure.ts';
import { say, sayJson } from '../terminal.ts';
import { onFile } from './files.ts';

export function templateCommand(): Command {
  return command(
    'template',
    'Write a spreadsheet to fill in and import',
    'drawbridge questions template my-quiz.xlsx',
  )
    .argument('[file]', 'a new .xlsx or .csv file', 'questions.xlsx')
    .action(async (file: string, flags: CommonFlags) => {
      const format = extname(file).slice(1).toLowerCase();
      if (format !== 'xlsx' && format !== 'csv')
        throw new Failure(`${file}: the name must end in .xlsx or .csv`);

      const bytes = await questionTemplate(format);
      await onFile(file, () => writeFile(file, bytes, { flag: 'wx' }));
      if (flags.json) sayJson({ file });
      else say(`Wrote ${file}. Replace its examples with your questions, then import it.`);
    });
}
