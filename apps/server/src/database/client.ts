import { Prisma } from './generated/client.ts';

export { Prisma, PrismaClient } from './generated/client.ts';
export type * as Rows from './generated/client.ts';

/** The client, or a transaction on it. */
export type Db = Prisma.TransactionClient;

/** Only the code is matched, because the two adapters describe the constraint differently. */
export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}

/** Prisma's JSON type takes no interface, though ours hold nothing but JSON. */
export function asJson(value: unknown): Prisma.InputJsonValue {
  return value as Prisma.InputJsonValue;
}
