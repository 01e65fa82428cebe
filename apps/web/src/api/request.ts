import type { Problem } from '@drawbridge/contract';
import { ApiError } from './api-error.ts';

/** A connection can die without closing, so a silent request counts as failed after this long. */
const TIMEOUT_MS = 10_000;
/** A file must cross a slow network, and then be read. */
const FILE_TIMEOUT_MS = 60_000;

/** By default, sends a GET or, given a body, a POST. Every failure is an `ApiError`. */
export async function request<Reply>(
  url: string,
  body?: object,
  method = body ? 'POST' : 'GET',
): Promise<Reply> {
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(url, {
      method,
      signal: AbortSignal.timeout(body instanceof Blob ? FILE_TIMEOUT_MS : TIMEOUT_MS),
      ...(body && encode(body)),
    });
    reply = await response.json();
  } catch (cause) {
    throw unreachable(cause);
  }

  if (response.ok) return reply as Reply;
  if (!isProblem(reply)) throw unreachable(reply);
  throw new ApiError(reply, { retryAfterMs: Number(response.headers.get('retry-after')) * 1000 });
}

function encode(body: object): RequestInit {
  return body instanceof Blob
    ? { headers: { 'content-type': 'application/octet-stream' }, body }
    : { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
}

function isProblem(reply: unknown): reply is Problem {
  return typeof reply === 'object' && reply !== null && 'code' in reply && 'detail' in reply;
}

function unreachable(cause: unknown): ApiError {
  const detail = 'The server cannot be reached. Check your connection, and try again.';
  return new ApiError({ code: 'unreachable', detail }, { cause });
}
