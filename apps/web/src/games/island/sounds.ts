import type { IslandEvent, Session } from '@drawbridge/contract';
import type { Tune } from '../../shell/sound.svelte.ts';
import { melody, TUNES } from '../../ui/tunes.ts';

const SOUNDS: Partial<Record<IslandEvent['type'], Tune>> = {
  place: [150, 120].map((hz, step) => ({ hz, at: step * 0.12, seconds: 0.07, wave: 'triangle' })),
  clue: melody('sine', 0.1, [587, 880]),
  found: melody('sine', 0.06, [1319, 1568, 2093], 0.35),
  equipped: [{ hz: 1400, toHz: 2600, at: 0, seconds: 0.18, wave: 'triangle' }],
  healed: melody('sine', 0.05, [392, 523, 659, 784]),
  enemy: [{ hz: 70, toHz: 130, at: 0, seconds: 0.6, wave: 'sawtooth' }],
  hit: [{ hz: 620, toHz: 160, at: 0, seconds: 0.14, wave: 'square' }],
  hurt: [{ hz: 150, toHz: 60, at: 0.2, seconds: 0.22, wave: 'sawtooth' }],
  warning: melody('square', 0.1, [233, 247], 0.45),
  victory: melody('triangle', 0.08, [523, 659, 784], 0.1),
};

export function tuneAfter({ status, events }: Session<'island'>): Tune {
  if (status === 'won' || status === 'lost') return TUNES[status];
  return [...new Set(events.map(({ type }) => type))].flatMap((type) => SOUNDS[type] ?? []);
}
