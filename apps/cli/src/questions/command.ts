import { Command } from 'commander';
import { exportCommand } from './export.ts';
import { importCommand } from './import.ts';

export function questionsCommand(): Command {
  return new Command('questions')
    .description('Look after the question bank')
    .addCommand(importCommand())
    .addCommand(exportCommand());
}
