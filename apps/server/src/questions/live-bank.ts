import { setImmediate, setTimeout } from 'node:timers/promises';
import { Bank, type StoredQuestion } from '@drawbridge/questions';
import type { PrismaClient } from '../database/client.ts';
import { applyCommittedImports } from './apply-imports.ts';
import { readQuestionPage, type QuestionPage } from './pages.ts';
import { readRevision } from './revision.ts';
import { toDrawable } from './rows.ts';

const REPLY_PATIENCE_MS = 15_000;

/** This server's copy of the bank, swapped whole when the database's revision changes. */
export class LiveBank {
  current = new Bank();
  /** The distinct credits of the questions in `current`. */
  credits: string[] = [];
  #revision: number | undefined;
  #lastRefresh: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: PrismaClient) {}

  /** Resolves once `current` holds every change made before the call. */
  refresh(): Promise<void> {
    const refresh = this.#lastRefresh.then(() => this.#catchUp());
    // A failure goes to this caller, and must not fail the next one too.
    this.#lastRefresh = refresh.catch(() => undefined);
    return refresh;
  }

  /** For a request that has changed the bank: its reply must not wait out someone's long import. */
  refreshBeforeReply(): Promise<void> {
    return Promise.race([this.refresh(), setTimeout(REPLY_PATIENCE_MS, undefined, { ref: false })]);
  }

  async #catchUp(): Promise<void> {
    let loaded = { bank: this.current, credits: this.credits, revision: this.#revision };
    // Loading takes many queries, so it counts only if the revision is still the same afterwards.
    for (;;) {
      const { revision, settled } = await readRevision(this.db);
      if (!settled) await applyCommittedImports(this.db);
      else if (revision === loaded.revision) break;
      else loaded = { ...(await load(this.db)), revision };
    }
    this.current = loaded.bank;
    this.credits = loaded.credits;
    this.#revision = loaded.revision;
  }
}

async function load(db: PrismaClient): Promise<{ bank: Bank; credits: string[] }> {
  const packs = new Map((await db.pack.findMany()).map((pack) => [pack.name, pack]));
  const credits = new Set<string>();

  async function* pages(): AsyncGenerator<StoredQuestion[]> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const page: QuestionPage = await readQuestionPage(db, after);
      const rows = page.rows.filter((row) => packs.get(row.packName)?.enabled);
      for (const { credit } of rows) if (credit) credits.add(credit);
      yield rows.map((row) => toDrawable(row, packs.get(row.packName)?.reveal === true));
      after = page.next;
      // The embedded database answers without yielding, so moves must be let in between pages.
      await setImmediate();
    }
  }
  const bank = await Bank.load(pages());
  return { bank, credits: [...credits].sort() };
}
