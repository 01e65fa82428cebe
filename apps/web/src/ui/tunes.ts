import type { Tune } from '../shell/sound.svelte.ts';

/** Notes one after another, `step` seconds apart. */
export function melody(wave: OscillatorType, step: number, pitches: number[], from = 0): Tune {
  return pitches.map((hz, index) => ({ hz, wave, at: from + index * step, seconds: step * 3 }));
}

/** The tunes that every game shares. */
export const TUNES = {
  right: melody('triangle', 0.08, [659, 988]),
  wrong: [{ hz: 196, toHz: 110, at: 0, seconds: 0.35, wave: 'sawtooth' }],
  won: melody('triangle', 0.13, [523, 659, 784, 1047, 784, 1047, 1319], 0.3),
  lost: melody('sawtooth', 0.25, [220, 208, 196, 131], 0.3),
} satisfies Record<string, Tune>;
