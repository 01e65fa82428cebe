import type { HuntView, Session } from '@drawbridge/contract';
import { untrack } from 'svelte';
import type { Play } from '../../../play/play.svelte.ts';
import { getShell } from '../../../shell/shell.ts';
import { TUNES } from '../../../ui/tunes.ts';
import { forecast } from '../forecast.ts';
import { BITE } from '../sounds.ts';

const TICK_MS = 40;

/** The view, kept moving between replies: bites land when due, and a defeat is confirmed. */
export function useLiveView(play: Play<'hunt'>, session: () => Session<'hunt'>): () => HuntView {
  const { announcer, sound } = getShell();

  let tickedAt = $state(0);
  const view = $derived(forecast(session().view, Math.max(0, tickedAt - session().elapsedMs)));
  const isFighting = $derived(view.dragon !== undefined);
  const isDown = $derived(view.health === 0);

  $effect(() => {
    if (!isFighting) return;
    const timer = setInterval(() => (tickedAt = play.elapsedMs()), TICK_MS);
    return () => clearInterval(timer);
  });

  let bitesFelt = session().view.bites;
  $effect(() => {
    const { bites, health } = view;
    if (bites <= bitesFelt) return;
    bitesFelt = bites;
    untrack(() => {
      announcer.say(`Bitten! ${health} health.`);
      sound.play(health > 0 ? BITE : [...BITE, ...TUNES.lost]);
    });
  });

  // The page's clock runs behind the server's, so by now the server has the verdict.
  $effect(() => {
    if (isDown) void play.refresh();
  });

  return () => view;
}
