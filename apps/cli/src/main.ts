import { StartupError } from '@drawbridge/server';
import { Command } from 'commander';
import { sayFailure } from './command.ts';
import { Failure } from './failure.ts';
import { packsCommand } from './packs.ts';
import { questionsCommand } from './questions/command.ts';
import { serveCommand } from './serve.ts';

const program = new Command('drawbridge')
  .description('Host and look after Drawbridge')
  .addCommand(serveCommand())
  .addCommand(questionsCommand())
  .addCommand(packsCommand());

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure || error instanceof StartupError)) throw error;
  sayFailure(error.message, error instanceof Failure ? error.details : {});
  process.exitCode = 1;
}
