import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { nicknameSchema, playerSchema } from './players.ts';
import { markHolderSchema } from './roster.ts';
import { titleText } from './text.ts';

const name = titleText(LIMITS.leagueNameLength);

export const newLeagueSchema = z.strictObject({ name });

export const leagueCodeSchema = z.strictObject({
  code: z.string().describe('Case, spaces and hyphens do not matter'),
});

export const joinLeagueSchema = leagueCodeSchema.extend(nicknameSchema.shape);
export type JoinLeague = z.infer<typeof joinLeagueSchema>;

const namedLeagueSchema = z.object({ id: z.uuid(), name: z.string() });

export const joinedLeagueSchema = namedLeagueSchema.extend({
  token: z.string().optional().describe('If a player was made'),
});

export const createdLeagueSchema = namedLeagueSchema.extend(leagueCodeSchema.shape);

const settingsSchema = z.object({
  locked: z.boolean().describe('Nobody new can join'),
  unlistsNewcomers: z
    .boolean()
    .describe('Whoever signs up through the invitation starts off the public boards'),
  revealsAnswers: z.boolean().describe('After a game, members see the answers that they missed'),
});

export const leagueChangeSchema = z.strictObject({ name, ...settingsSchema.shape }).partial();
export type LeagueChange = z.infer<typeof leagueChangeSchema>;

export const invitationSchema = z.object({
  name: z.string(),
  unlistsNewcomers: z.boolean(),
  nickname: z.string().optional().describe("The caller's name in it, or the one to offer them"),
  id: z.uuid().optional().describe('If the caller is in it already'),
  seat: z
    .object({
      marks: markHolderSchema.shape.marks,
      merges: markHolderSchema
        .optional()
        .describe('What the caller has there, which joins the seat'),
    })
    .optional()
    .describe('For a seat code'),
});
export type Invitation = z.infer<typeof invitationSchema>;

const summarySchema = namedLeagueSchema.extend({
  owner: z.string(),
  memberCount: z.int(),
  questionCount: z.int(),
});

export const myLeaguesSchema = z.object({
  leagues: z.array(
    summarySchema.extend({
      isOwner: z.boolean().describe('Whether the caller owns or co-owns it'),
      nickname: z.string().describe("The caller's name in it"),
    }),
  ),
});

const memberSchema = z.object({
  id: z.uuid().describe("The player's id"),
  name: z.string().describe('Their name in the league'),
  isOwner: z.boolean().describe('Whether they are its owner or a co-owner'),
});
export type Member = z.infer<typeof memberSchema>;

export const leagueSchema = summarySchema.extend({
  members: z.array(memberSchema).describe('In the order of joining'),
  credits: z.array(z.string()).describe('The sources and licences of its questions'),
  owned: settingsSchema
    .extend({
      code: z.string(),
      ownerId: z.uuid().describe('The member who is its owner, and not a co-owner'),
      listed: z.array(z.uuid()).describe('The members who show on the public boards'),
      removed: z.array(playerSchema),
      set: z
        .object({
          id: z.uuid(),
          name: z.string(),
          keeper: z
            .string()
            .optional()
            .describe("The owner in whose library it is, if not the caller's"),
          status: z
            .enum(['library', 'upload', 'copy'])
            .describe('An `upload` or a `copy` goes with the league. A `copy` is in no library'),
        })
        .optional()
        .describe('The set that its castle asks'),
    })
    .optional()
    .describe('For the owner and co-owners alone'),
});
export type League = z.infer<typeof leagueSchema>;

export const leaguePageQuerySchema = z.strictObject({ after: z.uuid().optional() });

export const leaguePageSchema = z.object({
  leagues: z.array(summarySchema.extend({ createdAt: z.iso.datetime() })),
  next: z.uuid().optional(),
});
export type LeaguePage = z.infer<typeof leaguePageSchema>;
