import { questionTemplate } from '@drawbridge/questions/formats';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { setCookies } from '../auth/credentials.ts';
import { isId } from '../database/ids.ts';
import { Problem } from '../http/problem.ts';
import { fileIn, readBodiesAsFiles } from '../http/bodies.ts';
import { route, sendDownload } from '../http/routes.ts';
import type { PictureServices } from '../pictures/store.ts';
import type { UploadReader } from '../questions/uploads/reader.ts';
import { readWithPictures } from '../questions/uploads/with-pictures.ts';
import type { Services } from '../services.ts';
import { requireSetsOn } from '../sets/quota.ts';
import { accessOf, lockLeague, requireMember, requireSoleOwner } from './access.ts';
import { describeLeague, listLeaguesOf, summariseLeagues } from './describe.ts';
import { createLeague, describeInvitation, joinLeague, newCode } from './joining.ts';
import { deleteLeague } from './members.ts';
import { adoptCopy, chooseSet, confirmUpload, removeQuestions, stageUpload } from './questions.ts';
import { membersCsv, questionsCsv } from './report/csv.ts';
import { readProgress } from './report/members.ts';
import { readQuestionRecords } from './report/questions.ts';
import { rosterRoutes } from './roster/routes.ts';
import { isSeatCode, readSeatInvitation, takeSeat } from './roster/seat-codes.ts';

const ADMIN_PAGE_SIZE = 200;

export async function leagueRoutes(
  api: FastifyInstance,
  services: PictureServices,
  reader: UploadReader,
): Promise<void> {
  api.decorateRequest('access');
  membershipRoutes(api, services);
  ownerRoutes(api, services);
  rosterRoutes(api, services);
  await questionRoutes(api, services, reader);
  reportRoutes(api, services);
  adminRoutes(api, services);
}

function membershipRoutes(api: FastifyInstance, services: Services): void {
  const { db } = services;

  route(api, 'GET /leagues', async ({ player }) => ({
    leagues: await listLeaguesOf(db, player.id),
  }));
  route(api, 'POST /leagues', async ({ player, body }) => {
    const { id, name, code } = await createLeague(services, player, body.name);
    return { id, name, code };
  });
  route(api, 'POST /leagues/invitation', ({ player, body: { code }, ip }) => {
    const read = isSeatCode(code) ? readSeatInvitation : describeInvitation;
    return read(services, code, { player, address: ip });
  });
  route(api, 'POST /leagues/join', async ({ player, body, ip }, reply) => {
    const join = isSeatCode(body.code) ? takeSeat : joinLeague;
    const joined = await join(services, body, { player, address: ip });
    if (joined.token) setCookies(reply, joined.token, services.settings);
    return joined;
  });
  route(api, 'GET /leagues/:id', (request) => describeLeague(db, accessOf(request)));
}

function ownerRoutes(api: FastifyInstance, { db }: Services): void {
  route(api, 'PATCH /leagues/:id', async ({ params: { id }, body }) => {
    await db.league.updateMany({ where: { id }, data: body });
    return {};
  });
  route(api, 'DELETE /leagues/:id', async ({ params: { id }, player }) => {
    await db.$transaction(async (tx) => {
      await lockLeague(tx, id);
      requireSoleOwner(await requireMember(tx, id, player.id), 'delete it');
      await deleteLeague(tx, id);
    });
    return {};
  });
  route(api, 'POST /leagues/:id/code', async ({ params: { id } }) => {
    await db.league.updateMany({ where: { id }, data: { code: newCode() } });
    return {};
  });
}

/** A co-owner uses their own library, as the owner does. */
function asOwn(request: FastifyRequest) {
  const { league, playerId } = accessOf(request);
  return { ...league, ownerId: playerId };
}

async function questionRoutes(
  api: FastifyInstance,
  services: PictureServices,
  reader: UploadReader,
): Promise<void> {
  const templates: Partial<Record<string, Promise<Uint8Array>>> = {};
  route(api, 'GET /leagues/template', async ({ query: { format } }, reply) =>
    sendDownload(
      reply,
      'questions',
      format,
      await (templates[format] ??= questionTemplate(format)),
    ),
  );

  route(api, 'POST /leagues/:id/set', async (request) => {
    await chooseSet(services, asOwn(request), request.body.set);
    return {};
  });
  route(api, 'POST /leagues/:id/set/keep', async (request) => {
    await adoptCopy(services, asOwn(request));
    return {};
  });

  await api.register((files, _options, done) => {
    readBodiesAsFiles(files);
    route(files, 'POST /leagues/:id/uploads', async (request) => {
      const { player, query, body } = request;
      requireSetsOn(services.settings);
      const upload = { ...query, bytes: fileIn(body) };
      const reading = await readWithPictures(services, reader, upload, player.id);
      return stageUpload(services, asOwn(request), reading);
    });
    done();
  });

  route(api, 'POST /leagues/:id/questions', async (request) => {
    await confirmUpload(services, asOwn(request), request.body);
    return {};
  });
  route(api, 'DELETE /leagues/:id/questions', async ({ params: { id } }) => {
    await services.db.$transaction(async (tx) => {
      await lockLeague(tx, id);
      await removeQuestions(tx, id);
    });
    return {};
  });
}

function reportRoutes(api: FastifyInstance, services: Services): void {
  const { db } = services;

  route(api, 'GET /leagues/:id/report', async (request) => {
    const { league } = accessOf(request);
    return {
      members: await readProgress(services, league),
      questions: await readQuestionRecords(db, league),
    };
  });
  route(api, 'GET /leagues/:id/report/members.csv', async (request, reply) => {
    const members = await readProgress(services, accessOf(request).league);
    return sendDownload(reply, 'league-members', 'csv', membersCsv(members));
  });
  route(api, 'GET /leagues/:id/report/questions.csv', async (request, reply) => {
    const questions = await readQuestionRecords(db, accessOf(request).league);
    return sendDownload(reply, 'league-questions', 'csv', questionsCsv(questions));
  });
}

function adminRoutes(api: FastifyInstance, { db }: Services): void {
  route(api, 'GET /admin/leagues', async ({ query }) => {
    const leagues = await summariseLeagues(
      db,
      {
        where: { id: { gt: query.after } },
        orderBy: { id: 'asc' },
        take: ADMIN_PAGE_SIZE,
      },
      'host',
    );
    return { leagues, next: leagues[ADMIN_PAGE_SIZE - 1]?.id };
  });
  route(api, 'POST /admin/leagues/:id/remove', async ({ params: { id } }) => {
    const league = isId(id) && (await db.league.findUnique({ where: { id } }));
    if (!league) throw new Problem('not_found', 'No league has that id.');
    await db.$transaction((tx) => deleteLeague(tx, id));
    return { id, name: league.name };
  });
}
