import { z } from 'zod';
import {
  leagueLossesSchema,
  memberChangeSchema,
  playerLossesSchema,
  seatCodeSchema,
} from '../roster.ts';
import { emptyReply, idParams, type Routes } from './route.ts';

const owner = { access: 'owner', params: idParams, reply: emptyReply } as const;
const onMember = { ...owner, params: idParams.extend({ player: z.string() }) } as const;

export const ROSTER_ROUTES = {
  'PATCH /leagues/:id/members/:player': {
    ...onMember,
    summary: 'Rename a member, or make or unmake them a co-owner',
    body: memberChangeSchema,
  },
  'DELETE /leagues/:id/members/:player': {
    ...onMember,
    summary: 'Remove a member, and bar their return',
  },
  'DELETE /leagues/:id/removed/:player': {
    ...onMember,
    summary: 'Let a removed member join again',
  },
  'POST /leagues/:id/members/:player/seat-code': {
    ...onMember,
    summary: "Make a code that moves a member's seat to another player. It replaces the last",
    status: [201],
    reply: seatCodeSchema,
  },
  'POST /leagues/:id/owner': {
    ...owner,
    summary: 'Hand a league on to a member, and stay as a co-owner',
    body: z.strictObject({ player: z.string() }),
  },
  'GET /leagues/:id/losses': {
    ...owner,
    summary: 'Whose marks deleting a league would take',
    reply: leagueLossesSchema,
  },
  'GET /me/losses': {
    summary: 'What deleting the player would do to leagues and marks',
    access: 'player',
    reply: playerLossesSchema,
  },
} satisfies Routes;
