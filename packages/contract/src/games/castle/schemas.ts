import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { difficultySchema, kindSchema, labelSchema, markingSchema } from '../../questions.ts';
import { typedText } from '../../text.ts';
import { CASTLE_LEVELS, CASTLE_PLACES, CASTLE_TRIALS, COIN_SIDES } from './constants.ts';

const level = z.literal(CASTLE_LEVELS);
const side = z.enum(COIN_SIDES);
const placeId = z.enum(Object.values(CASTLE_PLACES).flat());
const appealSeq = z.int().optional().describe('With a wrong answer that can be appealed');

const picture = z.string().optional().describe('Read it at `/sessions/:id/pictures/:picture`');
const alt = z.string().optional();

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('roll') }),
  z.strictObject({ type: z.literal('answer'), text: typedText }),
  z.strictObject({ type: z.literal('hint') }),
  z.strictObject({ type: z.literal('open') }),
  z.strictObject({ type: z.literal('call'), side }),
]);

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rolled'), sides: z.int(), value: z.int(), place: placeId }),
  z.object({ type: z.literal('judged'), right: z.boolean(), appealSeq }),
  z.object({ type: z.literal('hinted'), penaltyMs: z.int() }),
  z.object({ type: z.literal('key-won'), key: z.enum(['chest', 'gate']) }),
  z.object({ type: z.literal('chest-opened') }),
  z.object({ type: z.literal('climbed'), level }),
  z.object({ type: z.literal('fell'), from: level, to: level }),
  z.object({ type: z.literal('tossed'), called: side, side }),
]);

const question = z.object({
  kind: kindSchema,
  difficulty: difficultySchema,
  ungraded: z.boolean().optional().describe('Its author gave no difficulty, so show none'),
  prompt: z.string(),
  picture,
  alt,
  choices: z.array(z.string()).optional(),
  marking: markingSchema.optional().describe('How a typed answer is judged; forgiving if absent'),
  canHint: z.boolean(),
  hint: z
    .object({
      firstLetter: z.string(),
      length: z.int(),
      words: z.array(z.int()).describe('The length of each word'),
    })
    .optional(),
  stakes: z.string().describe('What a wrong answer costs, as a sentence'),
});

const miss = z.object({
  kind: kindSchema,
  prompt: z.string(),
  typed: z.string(),
  step: z.int().optional().describe('How many trials of the climb lay behind it'),
  answer: z.string().optional(),
  explanation: z.string().optional().describe('Only ever with the answer'),
  picture,
  alt,
  explanationPicture: picture,
  explanationAlt: alt,
  sealed: z.boolean().optional().describe('The answer is kept back while others may still play it'),
  appealSeq,
  reportSeq: z.int().optional().describe('With a question that can be reported'),
});

const summary = z.object({
  levelMs: z.array(z.number()).describe('Time spent on each of the four levels, hints included'),
  missed: z.array(miss),
});

const view = z.object({
  level,
  phase: z.enum(['roll', 'question', 'chest', 'coin', 'over']),
  title: z.string(),
  story: z.string(),
  die: z.int().optional().describe('The sides of the die to roll'),
  paths: z
    .array(z.object({ id: placeId, name: z.string() }))
    .describe("Where each face of the current die leads; on level 1's second die, the two escapes"),
  place: placeId.optional().describe('Where the player stands; absent in the middle of the map'),
  trials: z
    .array(
      z.object({
        id: z.enum(CASTLE_TRIALS),
        label: z.string(),
        state: z.enum(['done', 'current', 'ahead']),
      }),
    )
    .describe("The level's steps, in order"),
  keys: z.array(z.enum(['chest', 'gate'])),
  question: question.optional(),
  miss: miss.optional().describe('The question that the last move got wrong'),
  coin: z
    .object({
      commitment: z.string().describe('SHA-256 of `<side>:<nonce>`, in hex'),
      called: side.optional(),
      side: side.optional(),
      nonce: z.string().optional(),
    })
    .optional(),
  splits: z.array(z.number()).describe('The clock on leaving each level below the current one'),
  topics: z.array(z.string()).optional().describe('Those that a practice game keeps to'),
  lesson: z
    .object({
      of: z.int(),
      answered: z.int(),
      right: z
        .int()
        .describe('At first asking, as judged then. The mark follows later corrections'),
      comingBack: z.int().describe("Missed questions that wait before this level's gate"),
      isComeback: z.boolean().describe('The question was missed before, and earns no mark'),
    })
    .optional()
    .describe('In an assignment'),
  falls: z.int(),
  hints: z.int(),
  furthest: z.object({ level, label: z.string() }),
  summary: summary.optional().describe('Once the game is over'),
});

export const castleSchemas = {
  options: z.strictObject({
    league: z.string().optional().describe("A league's id, to play with its own questions"),
    topics: z
      .array(labelSchema)
      .max(LIMITS.topics)
      .optional()
      .describe('For practice: names from `GET /topics`'),
    set: z.string().optional().describe("The id of one of the player's sets, to play it alone"),
    assignment: z.string().optional().describe("An assignment's id, to start or resume an attempt"),
  }),
  move,
  view,
  event,
  lobby: z.object({}),
};

export type CastleMove = z.infer<typeof move>;
export type CastleView = z.infer<typeof view>;
export type CastleEvent = z.infer<typeof event>;
export type CastleMiss = z.infer<typeof miss>;
