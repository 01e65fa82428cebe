import type { Player } from '@drawbridge/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Db } from '../database/client.ts';
import { Problem } from '../http/problem.ts';
import type { Settings } from '../settings.ts';
import { hashToken } from './tokens.ts';

export const TOKEN_COOKIE = 'drawbridge_token';
/** Readable by the page, so that it asks who the player is only when there is one. */
const KNOWN_COOKIE = 'drawbridge_known';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function bearerToken(request: FastifyRequest): string | undefined {
  return /^bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

export function tokenHashOf(request: FastifyRequest): string | undefined {
  const token = bearerToken(request) ?? request.cookies[TOKEN_COOKIE];
  return token ? hashToken(token) : undefined;
}

export async function findPlayer(db: Db, request: FastifyRequest): Promise<Player | undefined> {
  const hash = tokenHashOf(request);
  if (!hash) return undefined;
  const [player] = await db.$queryRaw<Player[]>`
    SELECT id, name FROM players WHERE id = (SELECT player_id FROM tokens WHERE hash = ${hash})`;
  return player;
}

export async function requirePlayer(db: Db, request: FastifyRequest): Promise<Player> {
  const player = await findPlayer(db, request);
  if (!player) throw unknownPlayer();
  return player;
}

export const unknownPlayer = () => new Problem('unauthenticated', 'Choose a name first.');

const cookieOptions = ({ basePath }: Settings) =>
  ({ path: basePath || '/', maxAge: YEAR_SECONDS, sameSite: 'lax', secure: 'auto' }) as const;

export function setCookies(reply: FastifyReply, token: string, settings: Settings): void {
  reply.setCookie(TOKEN_COOKIE, token, { ...cookieOptions(settings), httpOnly: true });
  reply.setCookie(KNOWN_COOKIE, '1', cookieOptions(settings));
}

export function clearCookies(reply: FastifyReply, settings: Settings): void {
  for (const name of [TOKEN_COOKIE, KNOWN_COOKIE]) reply.clearCookie(name, cookieOptions(settings));
}

export function renewCookies(reply: FastifyReply, settings: Settings): void {
  const token = reply.request.cookies[TOKEN_COOKIE];
  if (token && !bearerToken(reply.request)) setCookies(reply, token, settings);
}
