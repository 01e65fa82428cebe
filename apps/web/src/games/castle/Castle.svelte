<script lang="ts">
  import type { CastleMove } from '@drawbridge/contract';
  import { CASTLE } from '@drawbridge/contract/constants';
  import { onMount, untrack } from 'svelte';
  import PlayFrame from '../../play/PlayFrame.svelte';
  import { usePlay } from '../../play/use-play.svelte.ts';
  import { getShell } from '../../shell/shell.ts';
  import DoublePressGuard from '../../ui/DoublePressGuard.svelte';
  import Ending from './ending/Ending.svelte';
  import { LEVELS } from './levels.ts';
  import LevelTrack from './LevelTrack.svelte';
  import { narrate } from './narration.ts';
  import Panel from './panel/Panel.svelte';
  import { tuneFor } from './sounds.ts';
  import Stage from './stage/Stage.svelte';

  let { mode = CASTLE.defaultMode }: { mode?: string } = $props();

  const { announcer, sound } = getShell();
  const play = usePlay({
    game: 'castle',
    mode: untrack(() => mode),
    onMove(session) {
      announcer.say(narrate(session.events, session.view));
      sound.play(session.events.flatMap(tuneFor));
    },
  });
  onMount(() => void play.resumeOrStart());

  /** The seal as it was shown before the call, which is the one worth checking. */
  let sealed = $state.raw<{ sessionId: string; commitment: string }>();

  // Nothing is queued here: a move made before the reply would meet a question not yet seen.
  async function move(move: CastleMove): Promise<boolean> {
    const { session } = play;
    if (play.busy || !session) return false;
    if (session.view.coin)
      sealed = { sessionId: session.id, commitment: session.view.coin.commitment };
    return play.move(move);
  }
</script>

<DoublePressGuard />

<PlayFrame game="castle" {play} tint={LEVELS[play.session?.view.level ?? 1].tint}>
  {#snippet progress({ view })}
    <LevelTrack level={view.level} />
  {/snippet}

  {#snippet children(session)}
    {#key session.id}
      <Stage {session} />
      {#if session.status === 'playing'}
        <Panel {session} refusal={play.refusal} {move} restart={() => play.busy || play.start()} />
      {:else}
        <Ending
          {session}
          sealed={sealed?.sessionId === session.id ? sealed.commitment : undefined}
          again={() => play.resumeOrStart()}
        />
      {/if}
    {/key}
  {/snippet}
</PlayFrame>
