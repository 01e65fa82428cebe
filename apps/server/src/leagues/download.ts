import type { FastifyReply } from 'fastify';
import { fileResponse } from '../http/api.ts';

const TYPES = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

type Format = keyof typeof TYPES;

export const downloadResponse = (...formats: Format[]) =>
  fileResponse(...formats.map((format) => TYPES[format]));

/** `name` goes into a header, so it must never be a player's text. */
export function sendDownload(
  reply: FastifyReply,
  name: string,
  format: Format,
  content: string | Uint8Array,
): FastifyReply {
  return reply
    .type(TYPES[format])
    .header('content-disposition', `attachment; filename="${name}.${format}"`)
    .send(Buffer.from(content));
}
