// Where racers and their names stand on the floor of the big screen, in pixels.
import type { RaceStanding } from '@drawbridge/contract';
import { scatter } from '../../../ui/scenery/scatter.ts';

/** The share of the floor's width at which each level begins, and the last ends. */
export const EDGES = [0, 0.17, 0.49, 0.81, 1] as const;

/** Above this many it is a crowd, in which names may cover pieces, and only the leaders' show. */
const CROWD = 40;
const NAMED_IN_CROWD = 12;
/** A longer name is cut. */
const NAME_EMS = 7;
const LEAST_NAME_EMS = 2.5;
const EMS_PER_LETTER = 0.53;
/** Capitals, and the letters of most other scripts, are wider. */
const EMS_PER_WIDE_LETTER = 0.8;

interface Size {
  width: number;
  height: number;
}
type Box = Size & { x: number; y: number };

export interface Spot {
  racer: RaceStanding;
  x: number;
  y: number;
  /** The piece's width. */
  size: number;
  /** Which side of the piece its name is on and how wide it may be, if there is room for it. */
  label?: { side: 'left' | 'right'; width: number };
}

/** The middle and the width of a step, as shares of the floor's. */
function stepAcross(step: number, steps: readonly number[]): [middle: number, width: number] {
  let left = step;
  for (const [level, count] of steps.entries()) {
    const [from = 0, to = 1] = EDGES.slice(level);
    const width = (to - from) / count;
    if (left < count) return [from + (left + 0.5) * width, width];
    left -= count;
  }
  return [(EDGES[3] + 1) / 2, 1 - EDGES[3]];
}

const clamp = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));
const byPlace = (a: Spot, b: Spot) => (a.racer.run?.place ?? 0) - (b.racer.run?.place ?? 0);
const hasFinished = ({ racer }: Spot) => racer.run?.timeMs !== undefined;

function emsOf(name: string): number {
  const wide = name.replaceAll(/[a-ln-vx-z\d ]/g, '').length;
  return 0.8 + EMS_PER_LETTER * (name.length - wide) + EMS_PER_WIDE_LETTER * wide;
}

/** Each racer keeps to one lane, beside their team, so that the eye can follow them. */
export function layOut(standings: RaceStanding[], steps: readonly number[], floor: Size) {
  const { width, height } = floor;
  const count = standings.length;
  const room = Math.sqrt((0.08 * width * height) / count);
  const size = clamp(Math.max(14, height / 24), room, Math.min(height / 5, width / 14));
  const font = Math.max(13, Math.min(height / 22, width / 40), size * 0.42);
  const lane = (height - 1.5 * size) / count;
  // Pieces too big for their lanes stand two abreast, which leaves each an outer side for its name.
  const stagger = size > 1.2 * lane ? 0.42 * size : 0;

  const spots = standings
    .toSorted((a, b) => (a.team ?? 0) - (b.team ?? 0) || a.id.localeCompare(b.id))
    .map((racer, seat): Spot => {
      const [middle, span] = stepAcross(racer.run?.step ?? 0, steps);
      const spread = (scatter(seat, 1) - 0.5) * Math.max(0, span * width - size);
      const aside = count > CROWD ? spread : seat % 2 ? stagger : -stagger;
      return { racer, size, x: middle * width + aside, y: size * 0.9 + (seat + 0.5) * lane };
    });

  lineUp(spots.filter(hasFinished).sort(byPlace), font, floor);
  placeNames(spots, font, EDGES[3] * width);
  return { spots, font };
}

/** On the drawbridge they stand in order, by name. Any for whom there is no row huddle below. */
function lineUp(finishers: Spot[], font: number, { width, height }: Size): void {
  const from = EDGES[3] * width;
  const top = 0.8 * font;
  const leastRow = 1.3 * font;
  const isFull = finishers.length * leastRow > height - top;
  const row = clamp(leastRow, (height - top) / finishers.length, 2 * font);
  const rows = isFull ? Math.floor((0.65 * height) / row) : finishers.length;
  const huddleTop = top + (rows + 0.5) * row;

  for (const [index, spot] of finishers.entries()) {
    if (index < rows) {
      const size = 0.92 * row;
      Object.assign(spot, { size, x: from + 0.9 * size, y: top + (index + 0.5) * row });
      const room = width - spot.x - size / 2;
      if (room >= LEAST_NAME_EMS * font) spot.label = { side: 'right', width: room };
    } else {
      spot.size = Math.min(spot.size, leastRow);
      spot.x = from + spot.size / 2 + scatter(index, 2) * (width - from - spot.size);
      spot.y = huddleTop + scatter(index, 3) * (height - huddleTop - spot.size / 2);
    }
  }
}

/** Of those still running, the leaders choose first. No name covers another, or the bridge. */
function placeNames(spots: Spot[], font: number, bridge: number): void {
  const isCrowd = spots.length > CROWD;
  // A name trails its piece, but behind a crowd's leaders is the crowd.
  const sides = isCrowd ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const running = spots.filter((spot) => !hasFinished(spot)).sort(byPlace);
  const coreOf = ({ x, y, size }: Spot) => ({ x, y, width: 0.7 * size, height: 0.5 * size });
  const taken: Box[] = (isCrowd ? spots.filter(hasFinished) : spots).map(coreOf);
  const [leader] = running;
  if (leader?.racer.run?.place === 1 && leader.racer.run.furthest > 0) {
    const crown = { ...coreOf(leader), y: leader.y - 0.7 * leader.size };
    taken.push(crown);
  }
  const overlaps = (a: Box, b: Box) =>
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2;

  for (const spot of isCrowd ? running.slice(0, NAMED_IN_CROWD) : running) {
    const wanted = font * Math.min(NAME_EMS, emsOf(spot.racer.name));
    const free = sides
      .map((side) => {
        const room = (side === 'left' ? spot.x : bridge - spot.x) - spot.size / 2;
        const width = Math.min(wanted, room);
        const x = spot.x + ((side === 'left' ? -1 : 1) * (spot.size + width)) / 2;
        return { side, room, x, y: spot.y, width, height: 1.1 * font };
      })
      .filter((box) => !taken.some((other) => overlaps(box, other)));

    const box =
      free.find(({ room }) => room >= wanted) ??
      free.find(({ room }) => room >= LEAST_NAME_EMS * font);
    if (!box) continue;
    taken.push(box);
    spot.label = { side: box.side, width: box.width };
  }
}
