import { z } from 'zod';
import { gameIdSchema } from './games/registry.ts';

export const playerSchema = z.object({ id: z.uuid(), name: z.string() });
export type Player = z.infer<typeof playerSchema>;

export const signUpSchema = z.strictObject({
  name: z.string(),
  invitation: z
    .string()
    .optional()
    .describe("A league's code, whose owner decides if the name starts off the public boards"),
  secret: z
    .string()
    .min(32)
    .max(200)
    .optional()
    .describe('Random, and as private as a token. Sent again with the name, it repeats the reply'),
});
export type SignUp = z.infer<typeof signUpSchema>;

export const nicknameSchema = z.strictObject({
  nickname: z
    .string()
    .optional()
    .describe('Unique only within the race or league. With no token, it makes a player'),
  secret: signUpSchema.shape.secret,
});
export type Nickname = z.infer<typeof nicknameSchema>;

export const signedUpSchema = z.object({ player: playerSchema, token: z.string() });
export type SignedUp = z.infer<typeof signedUpSchema>;

export const renameSchema = signUpSchema.pick({ name: true });

export const recoveryCodeSchema = z.strictObject({ code: z.string().max(200) });

const openSessionSchema = z.object({
  id: z.uuid(),
  game: gameIdSchema,
  mode: z.string(),
  league: z.uuid().optional().describe('The league whose own castle it is'),
  set: z.uuid().optional().describe("The player's own set, when it is played alone"),
  race: z.uuid().optional().describe('The race that it is a heat of'),
  assignment: z.uuid().optional().describe('The assignment that it is an attempt at'),
  elapsedMs: z.number(),
});
export type OpenSession = z.infer<typeof openSessionSchema>;

const bestSchema = z.object({
  game: gameIdSchema,
  mode: z.string(),
  timeMs: z.number(),
  score: z.int().optional(),
  rank: z.int().optional().describe('Absent while the player is unlisted'),
  detail: z
    .record(z.string(), z.unknown())
    .describe("The game's own record, such as a castle run's `splits`"),
  finishedAt: z.iso.datetime(),
});
export type Best = z.infer<typeof bestSchema>;

export const listingSchema = z.strictObject({
  unlisted: z.boolean().describe("Whether the player's name is kept off the public boards"),
});
export type Listing = z.infer<typeof listingSchema>;

export const meSchema = z.object({
  player: playerSchema,
  ...listingSchema.shape,
  isGuest: z.boolean().describe('They joined by a nickname, and have yet to choose a public name'),
  nickname: z.string().optional().describe('The name that a guest last went by'),
  hasRecoveryCode: z.boolean(),
  sessions: z.array(openSessionSchema),
  bests: z.array(bestSchema),
});
export type Me = z.infer<typeof meSchema>;
