import type { Session } from '@drawbridge/contract';
import type { Tune } from '../../shell/sound.svelte.ts';
import { melody, TUNES } from '../../ui/tunes.ts';

const WHEEL_TURNS = melody('sine', 0.05, [523, 587, 659, 784]);

export function tuneFor({ events, status, view }: Session<'cipher'>): Tune {
  const notes = events.flatMap((event) => {
    if (event.type === 'began') return WHEEL_TURNS;
    return event.right ? TUNES.right : TUNES.wrong;
  });
  return status === 'won' ? [...notes, ...TUNES[view.score > 0 ? 'won' : 'lost']] : notes;
}
