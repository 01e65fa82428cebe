import { gridPosition } from '@drawbridge/contract/constants';
import { scatter } from '../../../ui/scenery/scatter.ts';

export const CELL = 80;

export function centreOf(square: string): { x: number; y: number } {
  const { column, row } = gridPosition(square);
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}

export function placeAt(square: string): string {
  const { x, y } = centreOf(square);
  return `translate(${x} ${y})`;
}

/** Capes and bays, clockwise from the north west, as `x,y`. */
const HEADLANDS = `78,92 104,66 150,76 176,58 226,78 268,62 316,72 334,112 320,158 338,196 322,242
  332,288 320,322 340,364 322,402 336,446 312,490 262,484 232,498 196,482 160,488 118,500 74,488
  66,446 82,404 64,364 78,326 34,328 0,312 -6,270 12,240 52,240 78,226 64,190 82,156 68,124`;

const POINTS_PER_REACH = 4;
const ROUGHNESS = 9;

const headlands = HEADLANDS.split(/\s+/).map(
  (pair) => pair.split(',').map(Number) as [number, number],
);

const shore = headlands.flatMap(([x, y], reach) => {
  const [toX, toY] = headlands[(reach + 1) % headlands.length] ?? [x, y];
  return Array.from({ length: POINTS_PER_REACH }, (_, step) => {
    const along = (from: number, to: number, salt: number) =>
      from +
      ((to - from) * step) / POINTS_PER_REACH +
      (scatter(reach, step + salt) - 0.5) * ROUGHNESS;
    return `${along(x, toX, 1).toFixed(1)},${along(y, toY, 9).toFixed(1)}`;
  });
});

export const COASTLINE = `M${shore.join(' ')}z`;

const PATCH_CORNERS = 14;

/** A ragged patch of ground, a little larger than its square. */
export function patchOf(square: string): string {
  const { x, y } = centreOf(square);
  const corners = Array.from({ length: PATCH_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / PATCH_CORNERS;
    const reach = CELL * (0.56 + 0.16 * scatter(corner, x + 3 * y));
    return `${x + reach * Math.cos(angle)},${y + reach * Math.sin(angle)}`;
  });
  return `M${corners.join(' ')}z`;
}
