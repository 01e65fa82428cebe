// Between instants and what a date field and a time field hold, in the viewer's own zone.

export interface MomentFields {
  date: string;
  time: string;
  /** Of a time that comes twice as the clocks go back, the second is meant. */
  isSecond: boolean;
}

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export const timeZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

const offsetAt = (instant: number) => new Date(instant).getTimezoneOffset() * MINUTE_MS;

/** When the viewer's clocks show this: never if they jump over it, and twice if they go back. */
export function instantsOf({ date, time }: Pick<MomentFields, 'date' | 'time'>): number[] {
  const shown = Date.parse(`${date}T${time}Z`);
  const offsets = new Set([offsetAt(shown - DAY_MS), offsetAt(shown + DAY_MS)]);
  return [...offsets]
    .map((offset) => shown + offset)
    .filter((instant) => instant - offsetAt(instant) === shown);
}

export function instantOf(fields: MomentFields): number | undefined {
  return instantsOf(fields).at(fields.isSecond ? -1 : 0);
}

export function fieldsOf(instant: number): MomentFields {
  const shown = new Date(instant - offsetAt(instant)).toISOString();
  const fields = { date: shown.slice(0, 10), time: shown.slice(11, 16) };
  return { ...fields, isSecond: instant >= (instantsOf(fields)[1] ?? Infinity) };
}

const yearUnlessThis = (date: Date) =>
  date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';

export function formatDate(instant: string): string {
  const date = new Date(instant);
  const year = yearUnlessThis(date);
  return date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year });
}

export function formatMoment(instant: string | number): string {
  const date = new Date(instant);
  return date.toLocaleString('en-GB', {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: yearUnlessThis(date),
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}
