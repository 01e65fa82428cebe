import { exportPageSchema, type ExportPage, type NativeQuestion } from '@drawbridge/contract';
import { writeQuestions } from '@drawbridge/questions/formats';
import { Option, type Command } from 'commander';
import type { AdminClient } from '../admin/client.ts';
import { withAdmin } from '../admin/connect.ts';
import { adminCommand, type AdminFlags } from '../command.ts';

export function exportCommand(): Command {
  return adminCommand(
    'export',
    'Write the whole bank to standard output',
    'drawbridge questions export --format csv > bank.csv',
  )
    .addOption(new Option('--format <format>').choices(['json', 'csv']).default('json'))
    .action(async (flags: AdminFlags & { format: 'json' | 'csv' }) => {
      process.stdout.write(
        writeQuestions(await withAdmin(flags, downloadBank), flags.json ? 'json' : flags.format),
      );
    });
}

async function downloadBank(client: AdminClient): Promise<NativeQuestion[]> {
  const questions: NativeQuestion[] = [];
  for (let after: number | undefined = 0; after !== undefined;) {
    const page: ExportPage = await client.get(`/export?after=${after}`, exportPageSchema);
    questions.push(...page.questions);
    after = page.next;
  }
  return questions;
}
