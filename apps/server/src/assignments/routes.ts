import { picturesIn } from '@drawbridge/contract';
import { writeTable } from '@drawbridge/questions/formats';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Db } from '../database/client.ts';
import { fileNameFor, route, sendDownload } from '../http/routes.ts';
import { accessOf, ownedBy } from '../leagues/access.ts';
import { sendPicture } from '../pictures/store.ts';
import type { QuestionServices } from '../questions/cache.ts';
import type { Services } from '../services.ts';
import { dismissAppeals, lodgeAppeal } from './appeals.ts';
import { correct, previewCorrection } from './corrections.ts';
import { describeAssignment, describeOwnAssignment, listAssignments } from './describe.ts';
import { markBookTable, marksTable } from './downloads.ts';
import { changeTerms, deleteAssignment, giveAssignment } from './giving.ts';
import { readMarkBook, readMarks } from './marks.ts';
import { readQuestions, requireAsMember, requireAssignment } from './store.ts';

const assignmentIn = (db: Db, request: FastifyRequest<{ Params: { assignmentId: string } }>) =>
  requireAssignment(db, accessOf(request), request.params.assignmentId);

export function assignmentRoutes(api: FastifyInstance, services: QuestionServices): void {
  memberRoutes(api, services);
  givingRoutes(api, services);
  markRoutes(api, services);
  correctionRoutes(api, services);
}

function memberRoutes(api: FastifyInstance, services: Services): void {
  const { db, clock } = services;

  route(api, 'GET /assignments', async ({ player: { id: playerId } }) => {
    const where = {
      league: { members: { some: { playerId } }, NOT: ownedBy(playerId) },
      OR: [{ dueAt: null }, { dueAt: { gt: clock() } }],
    };
    return { assignments: await listAssignments(services, where, playerId) };
  });
  route(api, 'GET /leagues/:id/assignments', async ({ params, player }) => ({
    assignments: await listAssignments(services, { leagueId: params.id }, player.id),
  }));
  route(api, 'GET /assignments/:id', ({ params, player }) =>
    describeOwnAssignment(services, params.id, player.id),
  );
  route(api, 'GET /assignments/:id/pictures/:picture', ({ params, player }, reply) =>
    sendPicture(reply, db, params.picture, async () => {
      const { assignment, isOwner } = await requireAsMember(db, params.id, player.id);
      const shown = isOwner
        ? await readQuestions(db, assignment.contestId)
        : (await describeOwnAssignment(services, params.id, player.id)).answers;
      return picturesIn(shown).includes(params.picture);
    }),
  );
  route(api, 'POST /assignments/:id/appeals', async ({ params, player, body }) => {
    await lodgeAppeal(db, params.id, { playerId: player.id, questionId: body.question });
    return {};
  });
}

function givingRoutes(api: FastifyInstance, services: QuestionServices): void {
  const { db } = services;

  route(api, 'POST /leagues/:id/assignments', (request) =>
    giveAssignment(services, accessOf(request), request.body),
  );
  route(api, 'PATCH /leagues/:id/assignments/:assignmentId', async (request) => {
    const assignment = await assignmentIn(db, request);
    await changeTerms(services, assignment, request.body);
    return describeAssignment(services, assignment.id, request.player.id);
  });
  route(api, 'DELETE /leagues/:id/assignments/:assignmentId', async (request) => {
    await deleteAssignment(db, await assignmentIn(db, request), request.query.marks);
    return {};
  });
}

function markRoutes(api: FastifyInstance, services: Services): void {
  const { db } = services;

  route(api, 'GET /leagues/:id/mark-book', (request) => readMarkBook(services, accessOf(request)));
  route(api, 'GET /leagues/:id/assignments/:assignmentId/marks', async (request) =>
    readMarks(services, await assignmentIn(db, request), request.player.id),
  );

  for (const format of ['csv', 'xlsx'] as const) {
    route(api, `GET /leagues/:id/mark-book.${format}`, async (request, reply) => {
      const book = await readMarkBook(services, accessOf(request));
      const table = markBookTable(book, request.query.timeZone);
      const name = fileNameFor(`${accessOf(request).league.name} mark book`);
      return sendDownload(reply, name, format, await writeTable(table, format));
    });
    route(
      api,
      `GET /leagues/:id/assignments/:assignmentId/marks.${format}`,
      async (request, reply) => {
        const assignment = await assignmentIn(db, request);
        const marks = await readMarks(services, assignment, request.player.id);
        const table = marksTable(marks, assignment.credits, request.query.timeZone);
        const name = fileNameFor(`${accessOf(request).league.name} ${assignment.name} marks`);
        return sendDownload(reply, name, format, await writeTable(table, format));
      },
    );
  }
}

function correctionRoutes(api: FastifyInstance, services: Services): void {
  const { db } = services;

  route(api, 'POST /leagues/:id/assignments/:assignmentId/corrections/preview', async (request) =>
    previewCorrection(services, await assignmentIn(db, request), request.player.id, request.body),
  );
  route(api, 'POST /leagues/:id/assignments/:assignmentId/corrections', async (request) =>
    correct(services, await assignmentIn(db, request), request.player.id, request.body),
  );
  route(api, 'POST /leagues/:id/assignments/:assignmentId/accept', async (request) => {
    const { question, text } = request.body;
    const correction = { question, fix: { type: 'accept', text } } as const;
    return correct(services, await assignmentIn(db, request), request.player.id, correction);
  });
  route(api, 'POST /leagues/:id/assignments/:assignmentId/dismiss', async (request) => {
    const assignment = await assignmentIn(db, request);
    const questions = await readQuestions(db, assignment.contestId);
    await dismissAppeals(db, assignment, questions, request.body);
    return {};
  });
}
