import { leagueReportSchema } from '@drawbridge/contract';
import { PROBLEMS, type Api } from '../../http/api.ts';
import type { Services } from '../../services.ts';
import { accessOf } from '../access.ts';
import { downloadResponse, sendDownload } from '../download.ts';
import { params } from '../route-schemas.ts';
import { membersCsv, questionsCsv } from './csv.ts';
import { readProgress } from './members.ts';
import { readQuestionRecords } from './questions.ts';

export function reportRoutes(scope: Api, services: Services): void {
  const { db } = services;

  scope.get(
    '/leagues/:id/report',
    {
      schema: {
        summary: 'How far each member got, and how often each question was missed',
        params,
        response: { 200: leagueReportSchema, ...PROBLEMS },
      },
    },
    async (request) => {
      const { league } = accessOf(request);
      return {
        members: await readProgress(services, league),
        questions: await readQuestionRecords(db, league),
      };
    },
  );

  scope.get(
    '/leagues/:id/report/members.csv',
    {
      schema: {
        summary: "The report's members, as CSV",
        params,
        response: downloadResponse('csv'),
      },
    },
    async (request, reply) => {
      const members = await readProgress(services, accessOf(request).league);
      return sendDownload(reply, 'league-members', 'csv', membersCsv(members));
    },
  );

  scope.get(
    '/leagues/:id/report/questions.csv',
    {
      schema: {
        summary: "The report's questions, as CSV",
        params,
        response: downloadResponse('csv'),
      },
    },
    async (request, reply) => {
      const questions = await readQuestionRecords(db, accessOf(request).league);
      return sendDownload(reply, 'league-questions', 'csv', questionsCsv(questions));
    },
  );
}
