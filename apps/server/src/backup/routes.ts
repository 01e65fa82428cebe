import { fileResponse, type Api } from '../http/api.ts';
import type { Services } from '../services.ts';
import { dumpDatabase } from './dump.ts';

export function backupRoute(admin: Api, { driver }: Services): void {
  const schema = {
    summary: 'A backup of everything, as `drawbridge restore` reads it',
    response: fileResponse('application/gzip'),
  };
  admin.get('/backup', { schema }, (_request, reply) =>
    reply.type('application/gzip').send(dumpDatabase(driver)),
  );
}
