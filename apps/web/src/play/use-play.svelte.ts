import type { GameId } from '@drawbridge/contract';
import { onDestroy } from 'svelte';
import { on } from 'svelte/events';
import { getShell } from '../shell/shell.ts';
import { Play, type PlaySetup } from './play.svelte.ts';

/** A `Play` that lives as long as the component that calls this. */
export function usePlay<Id extends GameId>(
  setup: Pick<PlaySetup<Id>, 'game' | 'mode' | 'onMove'>,
): Play<Id> {
  const { api, connection } = getShell();
  const remembered = history.state as { sessionId?: string } | null;
  const play = new Play({ ...setup, api, connection, lastSessionId: remembered?.sessionId });

  // Kept in the history entry, so that Back or a reload shows an ending again.
  const sessionId = $derived(play.session?.id);
  $effect(() => {
    if (sessionId) history.replaceState({ sessionId }, '');
  });

  $effect(() =>
    on(document, 'visibilitychange', () => {
      if (!document.hidden) void play.refresh();
    }),
  );
  onDestroy(() => play.close());

  return play;
}
