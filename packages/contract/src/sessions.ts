import { z } from 'zod';
import { GAME_IDS, GAMES, type GameId } from './games/catalogue.ts';
import {
  GAME_SCHEMAS,
  gameIdSchema,
  type EventOf,
  type LobbyOf,
  type ViewOf,
} from './games/registry.ts';
import { QUIT_REASONS, STATUSES } from './vocabulary.ts';

/** Only described: the session's own game checks the value, with clearer errors than a union's. */
const anyOf = (schemas: z.ZodType[]) => ({
  anyOf: schemas.map((schema) => z.toJSONSchema(schema, { io: 'input', target: 'openapi-3.0' })),
});

const MODES = GAME_IDS.map((id) => `${id}: ${Object.keys(GAMES[id].modes).join(', ')}`).join('; ');

export const startSessionSchema = z.strictObject({
  game: gameIdSchema,
  mode: z.string().optional().describe(MODES),
  options: z
    .record(z.string(), z.unknown())
    .meta(anyOf(GAME_IDS.map((game) => GAME_SCHEMAS[game].options)))
    .optional(),
});
export type StartSession = z.infer<typeof startSessionSchema>;

export const quitMoveSchema = z.strictObject({ type: z.literal('quit') });
export type QuitMove = z.infer<typeof quitMoveSchema>;

const everyMove = [quitMoveSchema, ...GAME_IDS.map((game) => GAME_SCHEMAS[game].move)];

export const moveRequestSchema = z.strictObject({
  seq: z.int().min(0),
  move: z.looseObject({ type: z.string() }).meta(anyOf(everyMove)),
});
export type MoveRequest = z.infer<typeof moveRequestSchema>;

const resultSchema = z.object({
  timeMs: z.number(),
  score: z.int().optional(),
  held: z.boolean().describe('Too fast to be human, so off the board until an admin releases it'),
  rank: z.int().optional().describe("The player's place on the board, if this result counts"),
  wouldRank: z.int().optional().describe('After a lost toss: its place, had the coin been kind'),
  unlisted: z.boolean().optional().describe('It counts, but has no public rank by choice'),
  best: z
    .object({ timeMs: z.number(), score: z.int().optional(), isThisRun: z.boolean() })
    .optional()
    .describe("The player's entry on that board"),
});
export type SessionResult = z.infer<typeof resultSchema>;

const commonSchema = z.object({
  id: z.uuid(),
  mode: z.string(),
  day: z.iso.date().optional().describe('The UTC day of a daily puzzle'),
  league: z.uuid().optional().describe('The league whose own castle it is'),
  set: z.uuid().optional().describe("The player's own set, when it is played alone"),
  race: z.uuid().optional().describe('The race that it is a heat of'),
  assignment: z.uuid().optional().describe('The assignment that it is an attempt at'),
  seq: z.int(),
  status: z.enum(STATUSES),
  quitReason: z.enum(QUIT_REASONS).optional().describe('Why the status is `quit`'),
  elapsedMs: z.number().describe('The clock that the result is ranked on, penalties included'),
  result: resultSchema.optional(),
});

/** What a session says of the contest that it is part of. */
export type ContestLabels = Pick<
  z.infer<typeof commonSchema>,
  'day' | 'league' | 'set' | 'race' | 'assignment'
>;

export type Session<Id extends GameId = GameId> = {
  [Game in Id]: z.infer<typeof commonSchema> & {
    game: Game;
    view: ViewOf<Game>;
    events: EventOf<Game>[];
  };
}[Id];

export const sessionSchema = z
  .union(
    GAME_IDS.map((game) =>
      commonSchema.extend({
        game: z.literal(game),
        view: GAME_SCHEMAS[game].view,
        events: z.array(GAME_SCHEMAS[game].event),
      }),
    ),
  )
  .meta({ id: 'Session' });

/** What a game shows before a session starts, such as its categories and the player's record. */
export const lobbySchema = z.union(
  // Strict, or the first game's schema would match every lobby and strip the fields that it lacks.
  GAME_IDS.map((game): z.ZodType<LobbyOf<GameId>> => GAME_SCHEMAS[game].lobby.strict()),
);
