import type { HuntEvent, Session } from '@drawbridge/contract';
import type { Tune } from '../../shell/sound.svelte.ts';
import { melody, TUNES } from '../../ui/tunes.ts';

export const BITE: Tune = [
  { hz: 150, toHz: 50, at: 0, seconds: 0.25, wave: 'square' },
  { hz: 90, toHz: 40, at: 0.08, seconds: 0.3, wave: 'sawtooth' },
];

const TUNE_OF: Record<HuntEvent['type'], Tune> = {
  walked: [{ hz: 170, toHz: 110, at: 0, seconds: 0.07, wave: 'triangle' }],
  'met-dragon': [70, 107].map((hz) => ({
    hz,
    toHz: hz * 1.8,
    at: 0,
    seconds: 0.7,
    wave: 'sawtooth',
  })),
  'got-bread': melody('sine', 0.07, [784, 1047]),
  ate: melody('triangle', 0.06, [262, 330, 523]),
  missed: [{ hz: 900, toHz: 250, at: 0, seconds: 0.15, wave: 'sine' }],
  hit: [1319, 1865, 2794].map((hz) => ({ hz, at: 0, seconds: 0.3, wave: 'triangle' })),
  'next-map': melody('triangle', 0.09, [523, 784, 1047], 0.15),
};

export function tuneFor({ events, status }: Session<'hunt'>): Tune {
  return [...events.flatMap(({ type }) => TUNE_OF[type]), ...(status === 'won' ? TUNES.won : [])];
}
