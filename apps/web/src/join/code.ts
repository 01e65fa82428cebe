import {
  LEAGUE_CODE_LENGTH,
  RACE_CODE_LENGTH,
  SEAT_CODE_LENGTH,
} from '@drawbridge/contract/constants';
import { plural } from '../ui/format.ts';

/** A code's own characters, however it was typed, and even if its whole link was pasted. */
export const bareCode = (typed: string) =>
  typed.normalize('NFKC').replace(/.*\/join\/|[?#].*|[^a-z\d]/gi, '');

export const isRaceCode = (typed: string) => bareCode(typed).length === RACE_CODE_LENGTH;

/** Why it can be no code at all. Asking the server would only count as a wrong guess. */
export function faultIn(typed: string): string | undefined {
  const { length } = bareCode(typed);
  if ([RACE_CODE_LENGTH, LEAGUE_CODE_LENGTH, SEAT_CODE_LENGTH].includes(length)) return undefined;
  return `That has ${plural(length, 'character')}. A race’s code has ${RACE_CODE_LENGTH}, a league’s ${LEAGUE_CODE_LENGTH}, and a seat code ${SEAT_CODE_LENGTH}.`;
}
