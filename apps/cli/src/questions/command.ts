import { Command } from 'commander';
import { addCommand, editCommand } from './edit.ts';
import { exportCommand } from './export.ts';
import { fetchCommand } from './fetch.ts';
import { importCommand } from './import.ts';
import { judgeCommand } from './judge.ts';
import { listCommand } from './list.ts';
import { restoreCommand, retireCommand } from './retire.ts';
import { showCommand } from './show.ts';
import { statsCommand } from './stats.ts';
import { templateCommand } from './template.ts';

export function questionsCommand(): Command {
  return new Command('questions')
    .description('Look after the question bank')
    .addCommand(importCommand())
    .addCommand(fetchCommand())
    .addCommand(templateCommand())
    .addCommand(exportCommand())
    .addCommand(listCommand())
    .addCommand(showCommand())
    .addCommand(addCommand())
    .addCommand(editCommand())
    .addCommand(retireCommand())
    .addCommand(restoreCommand())
    .addCommand(statsCommand())
    .addCommand(judgeCommand());
}
