/** A number from 0 to 1 that looks random but never changes, so scenery stays put. */
export function scatter(index: number, salt: number): number {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Evenly spaced positions across a panorama, one of them at `offset`. */
export function across(step: number, offset = 0): number[] {
  const half = Math.ceil(2000 / step);
  return Array.from({ length: 2 * half + 1 }, (_, index) => (index - half) * step + offset);
}
