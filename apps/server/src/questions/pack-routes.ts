import {
  packChangeSchema,
  packListSchema,
  packSchema,
  type Pack,
  type PackChange,
} from '@drawbridge/contract';
import type { Db } from '../database/client.ts';
import { PROBLEMS, type Api } from '../http/api.ts';
import { Problem } from '../http/problem.ts';
import type { Services } from '../services.ts';
import { changeBank } from './revision.ts';

export function packRoutes(admin: Api, { db, bank }: Services): void {
  admin.get(
    '/packs',
    { schema: { summary: 'Every pack', response: { 200: packListSchema, ...PROBLEMS } } },
    async () => ({ packs: await listPacks(db) }),
  );

  admin.post(
    '/packs/change',
    {
      schema: {
        summary: 'Switch a pack off or on, or reveal or hide its answers',
        body: packChangeSchema,
        response: { 200: packSchema, ...PROBLEMS },
      },
    },
    async (request) => {
      const pack = await changeBank(db, (tx) => changePack(tx, request.body));
      await bank.refreshBeforeReply();
      return pack;
    },
  );
}

async function listPacks(db: Db, name?: string): Promise<Pack[]> {
  const rows = await db.pack.findMany({
    where: { name },
    include: { _count: { select: { questions: { where: { retired: false } } } } },
    orderBy: { name: 'asc' },
  });
  return rows.map(({ _count, ...pack }) => ({ ...pack, ..._count }));
}

async function changePack(tx: Db, { name, ...data }: PackChange): Promise<Pack> {
  await tx.pack.updateMany({ where: { name }, data });
  const [pack] = await listPacks(tx, name);
  if (!pack) throw new Problem('not_found', `There is no pack called "${name}".`);
  return pack;
}
