import { API_PREFIX, problemSchema } from '@drawbridge/contract';
import type { AdminAccess } from '@drawbridge/server';
import { z } from 'zod';
import { Failure } from '../failure.ts';

const PING_MS = 10_000;

/** Calls a server's admin routes. */
export class AdminClient {
  constructor(readonly access: AdminAccess) {}

  /** Resolves if the server answers in good time, and takes the token. */
  async ping(): Promise<void> {
    await this.#call('/ping', z.object({}), { signal: AbortSignal.timeout(PING_MS) });
  }

  get<Reply>(path: string, reply: z.ZodType<Reply>): Promise<Reply> {
    return this.#call(path, reply, {});
  }

  post<Reply>(path: string, body: unknown, reply: z.ZodType<Reply>): Promise<Reply> {
    return this.#call(path, reply, { method: 'POST', body: JSON.stringify(body) });
  }

  async download(path: string): Promise<AsyncIterable<Uint8Array>> {
    const response = await this.#send(path, {});
    if (!response.body) throw this.#strangeReply(response);
    return response.body;
  }

  async #call<Reply>(path: string, reply: z.ZodType<Reply>, init: RequestInit): Promise<Reply> {
    const response = await this.#send(path, init);
    const parsed = reply.safeParse(await jsonOf(response));
    if (!parsed.success) throw this.#strangeReply(response);
    return parsed.data;
  }

  /** Gives only a successful response. */
  async #send(path: string, init: RequestInit): Promise<Response> {
    const { url, token } = this.access;
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const route = `${API_PREFIX}/admin${path}`;

    // Following a redirect can drop the token, and turn a POST into a GET.
    const response = await fetch(url + route, { ...init, headers, redirect: 'manual' }).catch(
      (error: unknown) => {
        const { cause = error } = error as Error;
        throw new Failure(`Cannot reach ${url}: ${(cause as Error).message}`);
      },
    );
    const location = response.headers.get('location');
    if (location !== null) {
      throw new Failure(
        `${url} redirects to ${location.replace(route, '')}. Give --url the address at which the game itself answers.`,
      );
    }
    if (response.ok) return response;

    const problem = problemSchema.safeParse(await jsonOf(response)).data;
    throw problem
      ? new Failure(problem.detail, { code: problem.code })
      : this.#strangeReply(response);
  }

  #strangeReply({ status }: Response): Failure {
    return new Failure(`${this.access.url} did not answer as Drawbridge does (HTTP ${status}).`);
  }
}

const jsonOf = (response: Response): Promise<unknown> => response.json().catch(() => undefined);
