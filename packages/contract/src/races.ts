import { z } from 'zod';
import { CASTLE_RULES } from './games/castle/constants.ts';
import { LIMITS } from './limits.ts';
import { nicknameSchema } from './players.ts';
import { kindSchema, labelSchema } from './questions.ts';
import { RACE_STATUSES, TEAM_NAMES } from './race-constants.ts';

const TEAMS_FAULT = `must be 0, for none, or from 2 to ${TEAM_NAMES.length}`;

const settingsSchema = z
  .strictObject({
    set: z.string().nullable().describe("The id of one of the host's sets"),
    topics: z.array(labelSchema).max(100).describe('Names from `GET /topics`'),
    rules: z.enum(CASTLE_RULES).describe('By default `sprint`, or `lesson` for a set of under 8'),
    heats: z.int().min(1).max(LIMITS.raceHeats).describe('By default 3'),
    minutes: z.number().positive().max(LIMITS.heatMinutes).describe('Per heat; by default 2'),
    teams: z
      .int()
      .min(0, TEAMS_FAULT)
      .max(TEAM_NAMES.length, TEAMS_FAULT)
      .refine((teams) => teams !== 1, TEAMS_FAULT),
    hostPlays: z.boolean().describe('By default true, or false with a set'),
  })
  .partial();
export type RaceSettings = z.infer<typeof settingsSchema>;

export const newRaceSchema = settingsSchema.extend({
  league: z.string().optional().describe("A league of the host's, whose members alone may join"),
  ...nicknameSchema.shape,
});
export type NewRace = z.infer<typeof newRaceSchema>;

export const raceChangeSchema = settingsSchema.extend({ locked: z.boolean().optional() });
export type RaceChange = z.infer<typeof raceChangeSchema>;

export const raceCodeSchema = z.strictObject({
  code: z.string().max(200).describe('Case, spaces and hyphens do not matter'),
});
export const joinRaceSchema = raceCodeSchema.extend(nicknameSchema.shape);
export type JoinRace = z.infer<typeof joinRaceSchema>;

export const joinedRaceSchema = z.object({
  id: z.uuid(),
  token: z.string().optional().describe('If a player was made'),
});
export const createdRaceSchema = joinedRaceSchema.extend({ code: z.string() });

export const raceInvitationSchema = z.object({
  host: z.string().optional(),
  status: z.enum(RACE_STATUSES),
  racerCount: z.int(),
  name: z.string().optional().describe("The caller's name in it, or the one to offer them"),
  inLeague: z.boolean().describe('Its racers go by their names in the league, whatever they send'),
  id: z.uuid().optional().describe('If the caller is in it already'),
});

export const heatRequestSchema = z.strictObject({
  heat: z.int().optional().describe('The heat that is meant, so that a late repeat does nothing'),
});

export const raceQuerySchema = z.strictObject({
  standings: z
    .enum(['all', 'near'])
    .optional()
    .describe("`near` gives only the leaders and the caller's neighbours"),
});

const runSchema = z.object({
  place: z.int(),
  points: z.int().describe('What it scores if the heat ends now'),
  level: z.int(),
  step: z.int().describe("Steps passed on the present climb, out of the race's `steps`"),
  furthest: z.int(),
  falls: z.int(),
  right: z.int().optional().describe('Right answers, in a lesson'),
  begun: z.boolean(),
  timeMs: z.number().optional().describe('From the start to the dragon'),
  flew: z.boolean().optional().describe('Whether they won the toss, once they have called it'),
});
export type RaceRun = z.infer<typeof runSchema>;

const standingSchema = z.object({
  id: z.uuid().describe('Of the racer, in this race alone'),
  name: z.string(),
  place: z.int().describe('In the heat while one is on, and otherwise in the race'),
  points: z.int().describe('From the heats that have ended'),
  team: z.int().optional(),
  away: z.boolean().optional().describe('They have left, or have not been heard from lately'),
  run: runSchema.optional().describe('In the present or the last heat'),
});
export type RaceStanding = z.infer<typeof standingSchema>;

const teamSchema = z.object({
  team: z.int(),
  place: z.int(),
  points: z.number().describe("The sum, over the heats, of its members' mean"),
  size: z.int(),
});
export type TeamStanding = z.infer<typeof teamSchema>;

export const raceSchema = z
  .object({
    id: z.uuid(),
    code: z.string().optional().describe('Until it passes to a rematch'),
    status: z.enum(RACE_STATUSES),
    heat: z.int().describe('From 1; in the lobby, 0'),
    heats: z.int(),
    minutes: z.number(),
    rules: z.enum(CASTLE_RULES),
    set: z.object({ name: z.string(), id: z.string().optional() }).optional(),
    topics: z.array(z.string()),
    league: z.uuid().optional(),
    locked: z.boolean(),
    host: z.string().optional(),
    hostPlays: z.boolean(),
    you: z.object({
      id: z.uuid(),
      isHost: z.boolean(),
      races: z.boolean().describe('False for a host who presents, and for someone who has left'),
      mayStart: z.boolean(),
    }),
    startsInMs: z.number().optional(),
    endsInMs: z.number().optional(),
    session: z.uuid().optional().describe("The caller's, once the heat is running"),
    steps: z.array(z.int()).optional().describe('How many steps each of the three levels has'),
    racerCount: z.int(),
    finishedCount: z.int(),
    standings: z.array(standingSchema),
    teams: z.array(teamSchema).optional(),
    next: z.uuid().optional().describe('The rematch'),
  })
  .meta({ id: 'Race' });
export type Race = z.infer<typeof raceSchema>;

export const raceListQuerySchema = z.strictObject({
  league: z.string().optional().describe("That league's races, instead of the caller's"),
  cursor: z.uuid().optional().describe('The `next` of the page before'),
});

export const raceListSchema = z.object({
  races: z.array(
    raceSchema.pick({ id: true, code: true, status: true, set: true, topics: true }).extend({
      league: z.uuid().optional(),
      racerCount: z.int(),
      isHost: z.boolean(),
      joined: z.boolean(),
      createdAt: z.iso.datetime(),
    }),
  ),
  next: z.uuid().optional(),
});
export type RaceList = z.infer<typeof raceListSchema>;

export const heatReviewSchema = z.object({
  questions: z
    .array(
      z.object({
        kind: kindSchema,
        prompt: z.string(),
        answered: z.int().describe('By how many racers. Only the first answer of each counts'),
        missed: z.int(),
        answer: z.string().optional().describe('Absent for a hidden pack'),
        explanation: z.string().optional(),
        picture: z.string().optional(),
        alt: z.string().optional(),
        explanationPicture: z.string().optional(),
        explanationAlt: z.string().optional(),
        wrongAnswers: z.array(z.object({ text: z.string(), times: z.int() })),
      }),
    )
    .describe('The most missed first'),
});
export type HeatReview = z.infer<typeof heatReviewSchema>;
