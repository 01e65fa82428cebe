/** A duration as `m:ss.t`, or `h:mm:ss.t` from an hour up. It rounds down, as a stopwatch does. */
export function formatTime(ms: number): string {
  const tenths = Math.floor(Math.max(0, ms) / 100);
  const seconds = Math.floor(tenths / 10);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const lead = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  return `${lead}:${twoDigits(seconds % 60)}.${tenths % 10}`;
}

/** A wait in words. It rounds up, so that it never says that nothing is left too soon. */
export function formatWait(ms: number): string {
  if (ms < 60_000) return `${Math.ceil(ms / 1_000)} s`;
  const minutes = Math.ceil(ms / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** The UTC date of a day or an instant, since boards and daily puzzles turn over in UTC. */
export function formatDay(iso: string): string {
  return new Date(iso).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
}

export function formatNumber(count: number): string {
  return count.toLocaleString('en-GB');
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function twoDigits(count: number): string {
  return String(count).padStart(2, '0');
}
