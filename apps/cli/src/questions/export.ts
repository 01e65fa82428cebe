import { exportPageSchema, type ExportPage, type NativeQuestion } from '@drawbridge/contract';
import { writeQuestions } from '@drawbridge/questions/formats';
import { Command, Option } from 'commander';
import type { AdminClient } from '../admin/client.ts';
import { withAdmin } from '../admin/connect.ts';

export function exportCommand(): Command {
  return new Command('export')
    .description('Write the whole bank to standard output')
    .addOption(new Option('--format <format>').choices(['json', 'csv']).default('json'))
    .addHelpText('after', '\nExample:\n  drawbridge questions export --format csv > bank.csv')
    .action(async ({ format }: { format: 'json' | 'csv' }) => {
      process.stdout.write(writeQuestions(await withAdmin(downloadBank), format));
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
