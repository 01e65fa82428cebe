export const seconds = (ms: number) => `${(ms / 1_000).toFixed(3)} s`;

/** An ISO time, cut to the minute. */
export const minuteOf = (time: string) => time.slice(0, 16).replace('T', ' ');
