import { API_PREFIX } from '@drawbridge/contract/constants';
import { callerOf } from '../api/request.ts';
import { siteUrl } from '../shell/base-path.ts';

const call = callerOf(siteUrl(API_PREFIX));

/** A member's routes, kept apart from the rest so that only these screens load them. */
export const assignmentsApi = {
  inLeague: (id: string) => call('GET /leagues/:id/assignments', { params: { id } }),
  read: (id: string) => call('GET /assignments/:id', { params: { id } }),
  appeal: (id: string, question: number) =>
    call('POST /assignments/:id/appeals', { params: { id }, body: { question } }),
  /** Resumes the open attempt, if there is one. */
  start: (assignment: string) =>
    call('POST /sessions', { body: { game: 'castle', options: { assignment } } }),
};
