<script lang="ts">
  import type { HuntView } from '@drawbridge/contract';
  import { onMount, untrack } from 'svelte';
  import Dragon from '~icons/game-icons/dragon-head';
  import Slain from '~icons/game-icons/crossed-swords';
  import PlayFrame from '../../play/PlayFrame.svelte';
  import { usePlay } from '../../play/use-play.svelte.ts';
  import { readPreference, savePreference } from '../../shell/preferences.ts';
  import { getShell } from '../../shell/shell.ts';
  import StepTrack from '../../ui/StepTrack.svelte';
  import Ending from './ending/Ending.svelte';
  import Field from './field/Field.svelte';
  import { narrate } from './narration.ts';
  import { tuneFor } from './sounds.ts';
  import { TINT } from './theme.ts';

  let { mode }: { mode: string } = $props();

  const { announcer, sound } = getShell();
  // The dragon may finish a hunt while the page is closed, and the player should hear of it.
  const unfinished = `hunt.${untrack(() => mode)}`;
  const play = usePlay({
    game: 'hunt',
    mode: untrack(() => mode),
    lastSessionId: readPreference(unfinished) ?? undefined,
    onMove(session) {
      // A move that arrives after the last bite is not applied, so these events would be old.
      if (session.status === 'lost') return;
      announcer.say(narrate(session.events, session.view));
      sound.play(tuneFor(session));
    },
  });
  onMount(() => void play.resumeOrStart());

  const unfinishedId = $derived(play.session && (play.session.result ? '' : play.session.id));
  $effect(() => {
    if (unfinishedId !== undefined) savePreference(unfinished, unfinishedId);
  });

  const dragonsOf = ({ maps, killedAtMs }: HuntView) =>
    Array.from({ length: maps }, (_, index) => {
      if (index < killedAtMs.length)
        return { icon: Slain, name: 'Slain', state: 'passed' } as const;
      const state = index === killedAtMs.length ? 'current' : 'ahead';
      return { icon: Dragon, name: 'Alive', state } as const;
    });
</script>

<PlayFrame game="hunt" {play} tint={TINT}>
  {#snippet progress({ view })}
    {#if view.maps > 1}<StepTrack label="Dragons" steps={dragonsOf(view)} />{/if}
  {/snippet}

  {#snippet children(session)}
    {#key session.id}
      {#if session.status === 'playing'}
        <Field {play} {session} />
      {:else}
        <Ending {session} again={() => play.resumeOrStart()} />
      {/if}
    {/key}
  {/snippet}
</PlayFrame>
