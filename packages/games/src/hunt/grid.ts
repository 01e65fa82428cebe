import { HUNT_DIRECTIONS, HUNT_RULES, type HuntDirection } from '@drawbridge/contract';

const { side } = HUNT_RULES;

export const SQUARES = Array.from({ length: side * side }, (_, square) => square);
export const CENTRE_SQUARES = [5, 6, 9, 10];

const STEPS: Record<HuntDirection, [down: number, across: number]> = {
  north: [-1, 0],
  east: [0, 1],
  south: [1, 0],
  west: [0, -1],
};

/** The square one step away, unless that is off the edge. */
export function stepFrom(square: number, direction: HuntDirection): number | undefined {
  const [down, across] = STEPS[direction];
  const row = Math.floor(square / side) + down;
  const column = (square % side) + across;
  return [row, column].every((line) => line >= 0 && line < side) ? row * side + column : undefined;
}

export function exitsFrom(square: number): HuntDirection[] {
  return HUNT_DIRECTIONS.filter((direction) => stepFrom(square, direction) !== undefined);
}

export function areNeighbours(one: number, other: number): boolean {
  return HUNT_DIRECTIONS.some((direction) => stepFrom(one, direction) === other);
}
