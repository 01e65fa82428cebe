import { Readable } from 'node:stream';
import {
  fileSchema,
  MEDIA_TYPES,
  problemSchema,
  ROUTES,
  type Player,
  type Received,
  type ReplyOf,
  type Route,
  type RouteName,
  type RouteOf,
} from '@drawbridge/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { z } from 'zod';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Its entry in the contract, which the auth hook acts on. */
    route?: Route;
  }
  interface FastifyRequest {
    /** Both are set by the auth hook, as far as the route's `access` needs them. */
    player: Player | undefined;
    tokenHash: string | undefined;
  }
}

type RequestTo<Name extends RouteName> = FastifyRequest<{
  Params: Received<Name, 'params'>;
  Querystring: Received<Name, 'query'>;
  Body: Received<Name, 'body'>;
}> &
  (RouteOf<Name>['access'] extends 'player' | 'member' | 'owner' ? { player: Player } : unknown);

type Handler<Name extends RouteName> = (
  request: RequestTo<Name>,
  reply: FastifyReply,
) => ReplyOf<Name> | Promise<ReplyOf<Name>>;

const PROBLEM = {
  description: 'A problem document',
  content: { 'application/problem+json': { schema: problemSchema } },
};

const fileReply = (types: readonly string[]) => ({
  description: 'A file',
  content: Object.fromEntries(types.map((type) => [type, { schema: fileSchema }])),
});

/** Serves a route of the contract, which says who may call it, and checks what goes in and out. */
export function route<Name extends RouteName>(
  api: FastifyInstance,
  name: Name,
  handler: Handler<Name>,
  options: Pick<RouteOptions, 'serializerCompiler'> = {},
): void {
  const described: Route = ROUTES[name];
  const { summary, access, params, query, body, bodyLimit, status = [200] } = described;
  const [method = '', url = ''] = name.split(' ');
  const success =
    described.reply instanceof z.ZodType ? described.reply : fileReply(described.reply);

  api.route({
    ...options,
    method,
    url,
    bodyLimit,
    config: { route: described },
    schema: {
      summary,
      ...(access === 'admin' && { security: [{ admin: [] }] }),
      ...(params && { params }),
      ...(query && { querystring: query }),
      ...(body && { body }),
      ...(body === fileSchema && { consumes: ['application/octet-stream'] }),
      response: { ...Object.fromEntries(status.map((code) => [code, success])), default: PROBLEM },
    },
    handler: (request, reply) => handler(request as RequestTo<Name>, reply.code(status[0] ?? 200)),
  });
}

/** `name` goes into a header, so it must never be a player's text. */
export function sendDownload(
  reply: FastifyReply,
  name: string,
  format: keyof typeof MEDIA_TYPES,
  content: string | Uint8Array | Readable,
): FastifyReply {
  return reply
    .type(MEDIA_TYPES[format])
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(content instanceof Readable ? content : Buffer.from(content));
}

/** Safe in a header, and on any disk. */
export const fileNameFor = (title: string, fallback = '') =>
  title
    .normalize('NFKD')
    .replace(/\p{Mark}/gu, '')
    .match(/[a-z\d]+/gi)
    ?.join('-') ?? fallback;
