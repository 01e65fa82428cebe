// A day is a UTC date as YYYY-MM-DD, which sorts as text and has no time zone to get wrong.
const DAY_MS = 24 * 60 * 60 * 1_000;

export const dayOf = (date: Date) => date.toISOString().slice(0, 10);

export const addDays = (day: string, days: number) =>
  dayOf(new Date(Date.parse(day) + days * DAY_MS));

export const mondayOf = (day: string) => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
