import { API_PREFIX, problemSchema } from '@drawbridge/contract';
import type { AdminAccess } from '@drawbridge/server';
import type { z } from 'zod';
import { Failure } from '../failure.ts';

/** Calls a server's admin routes. */
export class AdminClient {
  constructor(private readonly access: AdminAccess) {}

  get<Reply>(path: string, reply: z.ZodType<Reply>, signal?: AbortSignal): Promise<Reply> {
    return this.#call(path, reply, { signal });
  }

  post<Reply>(path: string, body: unknown, reply: z.ZodType<Reply>): Promise<Reply> {
    return this.#call(path, reply, { method: 'POST', body: JSON.stringify(body) });
  }

  async #call<Reply>(path: string, reply: z.ZodType<Reply>, init: RequestInit): Promise<Reply> {
    const { url, token } = this.access;
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };

    const response = await fetch(`${url}${API_PREFIX}/admin${path}`, { ...init, headers }).catch(
      (error: unknown) => {
        const { cause = error } = error as Error;
        throw new Failure(`Cannot reach ${url}: ${(cause as Error).message}`);
      },
    );
    const body: unknown = await response.json().catch(() => undefined);

    const parsed = reply.safeParse(body);
    if (response.ok && parsed.success) return parsed.data;
    throw new Failure(
      problemSchema.safeParse(body).data?.detail ??
        `${url} did not answer as Drawbridge does (HTTP ${response.status}).`,
    );
  }
}
