import { Command } from 'commander';

export interface CommonFlags {
  json?: boolean;
}

export interface AdminFlags extends CommonFlags {
  url?: string;
}

/** A command with what every command has: an example in its help, and `--json`. */
export function command(name: string, description: string, example: string): Command {
  return new Command(name)
    .description(description)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', `\nExample:\n  ${example}`);
}

/** A command that works on an installation, through `withAdmin`. */
export function adminCommand(name: string, description: string, example: string): Command {
  return command(name, description, example).option(
    '--url <address>',
    'a hosted installation, whose token is in ADMIN_TOKEN',
  );
}
