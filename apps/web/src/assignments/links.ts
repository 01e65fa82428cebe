import type { Assignment } from '@drawbridge/contract';
import { links } from '../shell/routes.ts';

/** An assignment's page or, with a session's id, an attempt at it. */
export const linkTo = ({ id, league }: Assignment, sessionId?: string) =>
  links.leagues(league.id, 'assignments', id, sessionId);
