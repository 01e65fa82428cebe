import type { FastifyReply } from 'fastify';

const TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** `name` goes into a header, so it must never be a player's text. */
export function sendDownload(
  reply: FastifyReply,
  name: string,
  format: keyof typeof TYPES,
  content: string | Uint8Array,
): FastifyReply {
  return reply
    .type(TYPES[format])
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(Buffer.from(content));
}
