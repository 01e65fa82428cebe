import { z } from 'zod';
import {
  confirmUploadSchema,
  leagueReportSchema,
  uploadPreviewSchema,
  uploadQuerySchema,
} from '../league-questions.ts';
import {
  createdLeagueSchema,
  invitationSchema,
  joinedLeagueSchema,
  joinLeagueSchema,
  leagueChangeSchema,
  leagueCodeSchema,
  leagueSchema,
  myLeaguesSchema,
  newLeagueSchema,
} from '../leagues.ts';
import { LIMITS } from '../limits.ts';
import { emptyReply, fileSchema, idParams, type Routes } from './route.ts';

export const MEDIA_TYPES = {
  csv: 'text/csv; charset=utf-8',
  json: 'application/json; charset=utf-8',
  zip: 'application/zip',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

const member = { access: 'member', params: idParams, reply: emptyReply } as const;
const owner = { ...member, access: 'owner' } as const;

export const LEAGUE_ROUTES = {
  'GET /leagues': { summary: "The player's leagues", access: 'player', reply: myLeaguesSchema },
  'POST /leagues': {
    summary: 'Make a league',
    access: 'player',
    limit: 'play',
    body: newLeagueSchema,
    status: [201],
    reply: createdLeagueSchema,
  },
  'POST /leagues/invitation': {
    summary: 'What a code invites the caller to. A wrong one counts as a guess',
    access: 'visitor',
    body: leagueCodeSchema,
    reply: invitationSchema,
  },
  'POST /leagues/join': {
    summary: 'Join a league by its code, or take a seat in it by a seat code',
    access: 'visitor',
    limit: 'join',
    body: joinLeagueSchema,
    reply: joinedLeagueSchema,
  },
  'GET /leagues/template': {
    summary: 'A spreadsheet to fill with questions',
    access: 'anyone',
    query: z.strictObject({ format: z.enum(['xlsx', 'csv']).default('xlsx') }),
    reply: [MEDIA_TYPES.xlsx, MEDIA_TYPES.csv],
  },

  'GET /leagues/:id': { ...member, summary: 'Read a league', reply: leagueSchema },
  'POST /leagues/:id/leave': { ...member, summary: 'Leave a league' },

  'PATCH /leagues/:id': {
    ...owner,
    summary: "Change a league's name or settings",
    body: leagueChangeSchema,
  },
  'DELETE /leagues/:id': {
    ...owner,
    summary: 'Delete a league, with its questions, games and marks. A co-owner may not',
  },
  'POST /leagues/:id/code': {
    ...owner,
    summary: "Replace a league's code, which voids its old invitations",
  },

  'POST /leagues/:id/set': {
    ...owner,
    summary: "Choose the set that a league's castle asks. Its board and its answers stay",
    body: z.strictObject({ set: z.string().nullable().describe("A set's id, or null for none") }),
  },
  'POST /leagues/:id/set/keep': {
    ...owner,
    summary: "Keep the league's upload, or its copy of a deleted set, in the caller's library",
  },
  'POST /leagues/:id/uploads': {
    ...owner,
    summary: 'Preview a file of questions, sent as the body',
    limit: 'upload',
    query: uploadQuerySchema,
    body: fileSchema,
    bodyLimit: LIMITS.bundleBytes,
    status: [201],
    reply: uploadPreviewSchema,
  },
  'POST /leagues/:id/questions': {
    ...owner,
    summary: "Make a previewed upload the league's questions",
    body: confirmUploadSchema,
  },
  'DELETE /leagues/:id/questions': {
    ...owner,
    summary: "Remove the league's questions, with its castle's board and report",
  },

  'GET /leagues/:id/report': {
    ...owner,
    summary: 'How far each member got, and how often each question was missed',
    reply: leagueReportSchema,
  },
  'GET /leagues/:id/report/members.csv': {
    ...owner,
    summary: "The report's members, as CSV",
    reply: [MEDIA_TYPES.csv],
  },
  'GET /leagues/:id/report/questions.csv': {
    ...owner,
    summary: "The report's questions, as CSV",
    reply: [MEDIA_TYPES.csv],
  },
} satisfies Routes;
