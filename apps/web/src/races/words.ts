import type { Race, RaceStanding } from '@drawbridge/contract';
import { plural } from '../ui/format.ts';

const ORDINALS = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** Stands in for the name of a host who opened a race before giving one. */
export const UNNAMED_HOST = 'Host';

/** The host's name, if they have one of their own. */
export const hostOf = ({ host }: Pick<Race, 'host'>) => (host === UNNAMED_HOST ? undefined : host);

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

/** Someone who pockets their phone at the dragon keeps their time on show. */
export const isAwayMidRun = ({ away, run }: RaceStanding) => away && run?.timeMs === undefined;

/** What a race asks about. */
export function subjectOf({ set, topics }: Pick<Race, 'set' | 'topics'>): string {
  if (set) return set.name;
  return topics.length > 2 ? plural(topics.length, 'topic') : topics.join(' and ') || 'Everything';
}
