// The one description of the API. The server's routes, its OpenAPI document, the web client and the
// CLI all take their paths and types from here.
import type { z } from 'zod';
import type { GameId } from '../games/catalogue.ts';
import type { LobbyOf } from '../games/registry.ts';
import type { Session } from '../sessions.ts';
import { ADMIN_ROUTES } from './admin.ts';
import { ASSIGNMENT_ROUTES } from './assignments.ts';
import { BANK_ROUTES } from './bank.ts';
import { LEAGUE_ROUTES } from './leagues.ts';
import { PICTURE_ROUTES } from './pictures.ts';
import { PLAYER_ROUTES } from './players.ts';
import { ROSTER_ROUTES } from './roster.ts';
import { RUN_ROUTES } from './runs.ts';
import { REPORT_ROUTES } from './reports.ts';
import { SET_ROUTES } from './sets.ts';
import { RACE_ROUTES } from './races.ts';

export { MEDIA_TYPES } from './leagues.ts';
export { fileSchema, type Route } from './route.ts';

export const ROUTES = {
  ...PLAYER_ROUTES,
  ...RUN_ROUTES,
  ...LEAGUE_ROUTES,
  ...ROSTER_ROUTES,
  ...ASSIGNMENT_ROUTES,
  ...SET_ROUTES,
  ...RACE_ROUTES,
  ...PICTURE_ROUTES,
  ...BANK_ROUTES,
  ...REPORT_ROUTES,
  ...ADMIN_ROUTES,
};

export type RouteName = keyof typeof ROUTES;
export type RouteOf<Name extends RouteName> = (typeof ROUTES)[Name];

type Part = 'params' | 'query' | 'body';

/** One part of a request, as the server has it once it is checked. */
export type Received<Name extends RouteName, Key extends Part> =
  RouteOf<Name> extends Record<Key, infer Schema> ? z.output<Schema> : undefined;

/** An address is text, and the server reads it, so a client may pass on what its user typed. */
type InAddress<Values> = { [Key in keyof Values]: string | number | boolean };

type Sent<Key extends Part, Schema> = Key extends 'body'
  ? z.input<Schema>
  : InAddress<z.input<Schema>>;

/** What a client sends: each part that the route has. */
type RequestOf<Name extends RouteName> = {
  [Key in Part & keyof RouteOf<Name>]: Sent<Key, RouteOf<Name>[Key]>;
};

/** The arguments of a call after the route's name: its request, unless the route needs none. */
export type CallArguments<Name extends RouteName> = Part & keyof RouteOf<Name> extends never
  ? []
  : [request: RequestOf<Name>];

/** A successful reply, for a caller that may know which game it asked about. A file has no type. */
export type ReplyOf<Name extends RouteName, Game extends GameId = GameId> =
  RouteOf<Name>['reply'] extends z.ZodType<infer Reply>
    ? Name extends 'GET /games/:game'
      ? LobbyOf<Game>
      : Name extends 'POST /sessions' | 'GET /sessions/:id' | 'POST /sessions/:id/moves'
        ? Session<Game>
        : Reply
    : unknown;
