/** Prisma's codes for a connection that failed, a pool that is full, or a write to try again. */
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2034|2037)$/;
/** PostgreSQL's: connection faults, deadlock, too few resources, shutdown, and a read-only standby. */
const SQL_STATES = /^(08...|40001|40P01|53...|57...|25006)$/;
const SOCKET_CODES = /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections)$/;
/** pg gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|timeout exceeded when|Client (has encountered|was closed))/;

interface WrappedError {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  cause?: WrappedError;
  meta?: { driverAdapterError?: WrappedError };
}

/** Every code in an error and in those that it wraps, outermost first. */
export function codesOf(error: WrappedError | undefined): string[] {
  if (!error) return [];
  const own = [error.code, error.originalCode, error.kind].filter(
    (code) => typeof code === 'string',
  );
  return [...own, ...codesOf(error.meta?.driverAdapterError ?? error.cause)];
}

/** Whether the database is away or busy, so that the same request may succeed in a moment. */
export function isOutage(error: Error): boolean {
  const patterns = [PRISMA_CODES, SQL_STATES, SOCKET_CODES, ADAPTER_KINDS];
  return (
    DRIVER_MESSAGES.test(error.message) ||
    codesOf(error as WrappedError).some((code) => patterns.some((pattern) => pattern.test(code)))
  );
}
