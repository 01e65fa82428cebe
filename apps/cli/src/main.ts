import { StartupError } from '@drawbridge/server';
import { Command } from 'commander';
import { Failure } from './failure.ts';
import { questionsCommand } from './questions/command.ts';
import { serveCommand } from './serve.ts';
import { warn } from './terminal.ts';

const program = new Command('drawbridge')
  .description('Host and look after Drawbridge')
  .addCommand(serveCommand())
  .addCommand(questionsCommand());

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure || error instanceof StartupError)) throw error;
  warn(`error: ${error.message}`);
  process.exitCode = 1;
}
