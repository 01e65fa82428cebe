import { addDays } from '../calendar.ts';

/** Runs of days played. The current run lasts until a whole day has passed without play. */
export function streaksOf(
  days: Iterable<string>,
  today: string,
): { current: number; longest: number } {
  const runEndingOn = new Map<string, number>();
  let longest = 0;
  for (const day of [...new Set(days)].sort()) {
    const run = (runEndingOn.get(addDays(day, -1)) ?? 0) + 1;
    runEndingOn.set(day, run);
    longest = Math.max(longest, run);
  }
  return { current: runEndingOn.get(today) ?? runEndingOn.get(addDays(today, -1)) ?? 0, longest };
}
