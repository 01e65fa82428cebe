import { z } from 'zod';
import { castleSchemas } from './castle/schemas.ts';
import { GAME_IDS, type GameId } from './catalogue.ts';
import { cipherSchemas } from './cipher/schemas.ts';
import { huntSchemas } from './hunt/schemas.ts';
import { islandSchemas } from './island/schemas.ts';

type GameSchemas = Record<'options' | 'move' | 'view' | 'event' | 'lobby', z.ZodType>;

export const GAME_SCHEMAS = {
  castle: castleSchemas,
  cipher: cipherSchemas,
  hunt: huntSchemas,
  island: islandSchemas,
} satisfies Record<GameId, GameSchemas>;

type Part<Id extends GameId, Name extends keyof GameSchemas> = z.infer<
  (typeof GAME_SCHEMAS)[Id][Name]
>;
export type OptionsOf<Id extends GameId> = Part<Id, 'options'>;
export type MoveOf<Id extends GameId> = Part<Id, 'move'>;
export type ViewOf<Id extends GameId> = Part<Id, 'view'>;
export type EventOf<Id extends GameId> = Part<Id, 'event'>;
export type LobbyOf<Id extends GameId> = Part<Id, 'lobby'>;

export const gameIdSchema = z.enum(GAME_IDS, `must be one of ${GAME_IDS.join(', ')}`);
