// A day is a UTC date as YYYY-MM-DD, and is shown as that date in every time zone.
const DAY_MS = 24 * 60 * 60 * 1_000;

export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && shiftDay(text, 0) === text;
}

export function shiftDay(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}
