import {
  DIFFICULTIES,
  type BankStats,
  type Outlier,
  type PoolSize,
  type Wanted,
} from '@drawbridge/contract';
import type { Bank } from '@drawbridge/questions';
import type { Db } from '../database/client.ts';
import { countAnswers, type AnswerCount } from './answer-counts.ts';
import { MIN_ANSWERS, strayOf } from './outliers.ts';
import { IN_PLAY, toBankQuestion } from './rows.ts';

/** Below these, players soon meet a question again. Maths has its generator. */
const ENOUGH = { general: 50, riddle: 50, 'true-false': 50, maths: 0, cipher: 20 };
const IDS_PER_QUERY = 1_000;

export async function bankStats(db: Db, bank: Bank): Promise<BankStats> {
  const counts = await countAnswers(db);
  const measured = counts.filter(({ answers }) => answers >= MIN_ANSWERS);

  const outliers: Outlier[] = [];
  for (let start = 0; start < measured.length; start += IDS_PER_QUERY) {
    outliers.push(...(await outliersAmong(db, measured.slice(start, start + IDS_PER_QUERY))));
  }
  const gap = ({ correct, answers, expected }: Outlier) => Math.abs(correct / answers - expected);

  return {
    pools: poolSizes(bank),
    answers: counts.reduce((total, { answers }) => total + answers, 0),
    measured: measured.length,
    outliers: outliers.sort((a, b) => gap(b) - gap(a) || a.id - b.id),
  };
}

async function outliersAmong(db: Db, counts: AnswerCount[]): Promise<Outlier[]> {
  const byId = new Map(counts.map((count) => [count.id, count]));
  const rows = await db.question.findMany({ where: { id: { in: [...byId.keys()] }, ...IN_PLAY } });
  return rows.map(toBankQuestion).flatMap((question) => {
    const count = byId.get(question.id);
    const stray = count && strayOf(question, count);
    return stray ? { ...question, ...count, ...stray } : [];
  });
}

/** The pools as the games draw from them. */
function poolSizes(bank: Bank): PoolSize[] {
  const graded = (['general', 'riddle', 'maths'] as const).flatMap((kind) =>
    DIFFICULTIES.map((difficulty) => ({ kind, difficulty })),
  );
  const ciphers = bank
    .cipherCategories()
    .map(({ name }): Wanted => ({ kind: 'cipher', category: name }));
  const pools: Wanted[] = [...graded, { kind: 'true-false' }, ...ciphers];
  if (ciphers.length === 0) pools.push({ kind: 'cipher' });

  return pools.map((pool) => {
    const size = bank.pool(pool)?.size ?? 0;
    return { ...pool, size, thin: size < ENOUGH[pool.kind] };
  });
}
