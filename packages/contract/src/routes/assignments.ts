import { z } from 'zod';
import {
  assignmentChangeSchema,
  assignmentListSchema,
  assignmentSchema,
  createdAssignmentSchema,
  newAssignmentSchema,
  ownAssignmentSchema,
} from '../assignments.ts';
import {
  answerRequestSchema,
  correctionEffectSchema,
  correctionSchema,
  downloadQuerySchema,
  markBookSchema,
  marksSchema,
  proposedCorrectionSchema,
  questionRequestSchema,
} from '../marks.ts';
import { MEDIA_TYPES } from './leagues.ts';
import { emptyReply, idParams, type Routes } from './route.ts';

const inLeague = { access: 'owner', params: idParams } as const;
const owner = { access: 'owner', params: idParams.extend({ assignmentId: z.string() }) } as const;
const csv = { query: downloadQuerySchema, reply: [MEDIA_TYPES.csv] };
const xlsx = { query: downloadQuerySchema, reply: [MEDIA_TYPES.xlsx] };

export const ASSIGNMENT_ROUTES = {
  'GET /assignments': {
    summary: "What is open or to come in the leagues that the player doesn't own",
    access: 'player',
    reply: assignmentListSchema,
  },
  'GET /assignments/:id': {
    summary: "An assignment, with the player's mark and answers",
    access: 'player',
    params: idParams,
    reply: ownAssignmentSchema,
  },
  'GET /assignments/:id/pictures/:picture': {
    summary: "A question's picture, for an owner or a member who has answered it",
    access: 'player',
    params: idParams.extend({ picture: z.string() }),
    reply: ['image/webp'],
  },
  'POST /assignments/:id/appeals': {
    summary: "Tell the league's owners that the player's answer to a question was right",
    access: 'player',
    limit: 'play',
    params: idParams,
    body: questionRequestSchema,
    reply: emptyReply,
  },

  'GET /leagues/:id/assignments': {
    summary: "A league's assignments",
    access: 'member',
    params: idParams,
    reply: assignmentListSchema,
  },
  'POST /leagues/:id/assignments': {
    ...inLeague,
    summary: 'Give a set to a league, as it is now',
    limit: 'play',
    body: newAssignmentSchema,
    status: [201],
    reply: createdAssignmentSchema,
  },
  'PATCH /leagues/:id/assignments/:assignmentId': {
    ...owner,
    summary: "Change an assignment's terms. A later due time lets unfinished attempts carry on",
    body: assignmentChangeSchema,
    reply: assignmentSchema,
  },
  'DELETE /leagues/:id/assignments/:assignmentId': {
    ...owner,
    summary: 'Delete an assignment. Unless `marks` covers all that would go, a 409 says whose',
    query: z.strictObject({ marks: z.coerce.number().int().min(0).default(0) }),
    reply: emptyReply,
  },

  'GET /leagues/:id/mark-book': {
    ...inLeague,
    summary: 'Members by assignments',
    reply: markBookSchema,
  },
  'GET /leagues/:id/mark-book.csv': { ...inLeague, ...csv, summary: 'The mark book, as CSV' },
  'GET /leagues/:id/mark-book.xlsx': { ...inLeague, ...xlsx, summary: 'The mark book, for Excel' },
  'GET /leagues/:id/assignments/:assignmentId/marks': {
    ...owner,
    summary: 'Members by questions, with what each typed',
    reply: marksSchema,
  },
  'GET /leagues/:id/assignments/:assignmentId/marks.csv': {
    ...owner,
    ...csv,
    summary: "An assignment's marks, as CSV",
  },
  'GET /leagues/:id/assignments/:assignmentId/marks.xlsx': {
    ...owner,
    ...xlsx,
    summary: "An assignment's marks, for Excel",
  },

  'POST /leagues/:id/assignments/:assignmentId/corrections/preview': {
    ...owner,
    summary: 'Whose marks a correction would change, and where else it could be made',
    body: proposedCorrectionSchema,
    reply: correctionEffectSchema,
  },
  'POST /leagues/:id/assignments/:assignmentId/corrections': {
    ...owner,
    summary: 'Correct a question, and mark everyone again. A repeat changes nothing',
    body: correctionSchema,
    reply: correctionEffectSchema,
  },
  'POST /leagues/:id/assignments/:assignmentId/accept': {
    ...owner,
    summary: 'Accept an answer, and mark everyone again',
    body: answerRequestSchema,
    reply: correctionEffectSchema,
  },
  'POST /leagues/:id/assignments/:assignmentId/dismiss': {
    ...owner,
    summary: 'Turn down the appeals for an answer',
    body: answerRequestSchema,
    reply: emptyReply,
  },
} satisfies Routes;
