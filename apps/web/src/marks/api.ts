import type {
  AssignmentChange,
  Correction,
  NewAssignment,
  ProposedCorrection,
} from '@drawbridge/contract';
import { addressOf, API_PREFIX } from '@drawbridge/contract/constants';
import { callerOf } from '../api/request.ts';
import { siteUrl } from '../shell/base-path.ts';
import { timeZone } from './terms/moments.ts';

const root = siteUrl(API_PREFIX);
const call = callerOf(root);

interface Given {
  id: string;
  league: { id: string };
}
const paramsOf = ({ id, league }: Given) => ({ id: league.id, assignmentId: id });
const ONE = '/leagues/:id/assignments/:assignmentId';

export type Format = 'xlsx' | 'csv';

/** The owner's routes for assignments, kept apart so that only these screens load them. */
export const marksApi = {
  give: (id: string, body: NewAssignment) =>
    call('POST /leagues/:id/assignments', { params: { id }, body }),
  change: (given: Given, body: AssignmentChange) =>
    call(`PATCH ${ONE}`, { params: paramsOf(given), body }),
  delete: (given: Given, marks: number) =>
    call(`DELETE ${ONE}`, { params: paramsOf(given), query: { marks } }),

  book: (id: string) => call('GET /leagues/:id/mark-book', { params: { id } }),
  marks: (given: Given) => call(`GET ${ONE}/marks`, { params: paramsOf(given) }),

  preview: (given: Given, body: ProposedCorrection) =>
    call(`POST ${ONE}/corrections/preview`, { params: paramsOf(given), body }),
  correct: (given: Given, body: Correction) =>
    call(`POST ${ONE}/corrections`, { params: paramsOf(given), body }),
  dismiss: (given: Given, question: number, text: string) =>
    call(`POST ${ONE}/dismiss`, { params: paramsOf(given), body: { question, text } }),

  bookUrl: (id: string, format: Format) => urlOf(`/leagues/:id/mark-book.${format}`, { id }),
  marksUrl: (given: Given, format: Format) => urlOf(`${ONE}/marks.${format}`, paramsOf(given)),
};

function urlOf(pattern: string, params: Record<string, string>): string {
  return root + addressOf(`GET ${pattern}`, { params, query: { timeZone: timeZone() } }).path;
}
