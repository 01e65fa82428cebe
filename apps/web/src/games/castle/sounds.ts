import type { CastleEvent } from '@drawbridge/contract';
import type { Tune } from '../../shell/sound.svelte.ts';
import { melody, TUNES } from '../../ui/tunes.ts';

export function tuneFor(event: CastleEvent): Tune {
  switch (event.type) {
    case 'rolled':
      return [310, 240, 350, 220, 180].map((hz, bounce) => ({
        hz,
        at: bounce * 0.07,
        seconds: 0.04,
        wave: 'square',
      }));
    case 'judged':
      return event.right ? TUNES.right : TUNES.wrong;
    case 'hinted':
      return melody('sine', 0.1, [880, 740]);
    case 'key-won':
      return melody('sine', 0.05, [2093, 2637, 3136], 0.2);
    case 'chest-opened':
      return [{ hz: 90, toHz: 260, at: 0, seconds: 0.4, wave: 'sawtooth' }];
    case 'climbed':
      return event.level === 4
        ? [{ hz: 140, toHz: 45, at: 0.3, seconds: 1.1, wave: 'sawtooth' }]
        : melody('triangle', 0.09, [784, 988, 1319], 0.2);
    case 'fell':
      return [61, 87, 233].map((hz) => ({ hz, at: 0.2, seconds: 0.7, wave: 'square' }));
    case 'tossed':
      return [
        ...melody('sine', 0.06, [2637, 3520]),
        ...TUNES[event.called === event.side ? 'won' : 'lost'],
      ];
  }
}
