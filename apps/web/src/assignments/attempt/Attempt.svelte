<!-- @component An attempt, on the castle's own screens, from its first roll to its mark. -->
<script lang="ts">
  import type { CastleMove, OwnAssignment } from '@drawbridge/contract';
  import { CASTLE } from '@drawbridge/contract/constants';
  import { onMount, untrack } from 'svelte';
  import { hasCode } from '../../api/api-error.ts';
  import { Appeals, setAppeals } from '../../games/castle/appeals.svelte.ts';
  import Layout from '../../games/castle/Layout.svelte';
  import { LEVELS } from '../../games/castle/levels.ts';
  import { narrate } from '../../games/castle/narration.ts';
  import { tuneFor } from '../../games/castle/sounds.ts';
  import PlayFrame from '../../play/PlayFrame.svelte';
  import { usePlay } from '../../play/use-play.svelte.ts';
  import { getShell } from '../../shell/shell.ts';
  import { setPictureSource } from '../../ui/question/picture-source.ts';
  import { linkTo } from '../links.ts';
  import { APPEAL_RECEIPT } from '../words.ts';
  import Ending from './Ending.svelte';
  import Progress from './Progress.svelte';
  import Turn from './Turn.svelte';
  import WaysOut from './WaysOut.svelte';

  interface Props {
    assignment: OwnAssignment;
    sessionId: string;
    refresh: () => Promise<void>;
    onplaying: (isPlaying: boolean) => void;
  }
  let { assignment, sessionId, refresh, onplaying }: Props = $props();

  const { announcer, api, router, sound } = getShell();
  const play = usePlay({
    game: 'castle',
    mode: CASTLE.defaultMode,
    onMove({ events, view, status }) {
      // A move that came too late did nothing, and these are the events of the one before it.
      if (status === 'quit') return;
      announcer.say(narrate(events, view));
      sound.play(events.flatMap(tuneFor));
    },
  });
  setPictureSource(() => `/sessions/${sessionId}`);
  setAppeals(new Appeals(api, () => sessionId, APPEAL_RECEIPT));
  onMount(() => void play.open(sessionId));

  const isPlaying = $derived(play.session?.status === 'playing');
  $effect(() => onplaying(isPlaying));

  // A mark outlives its sessions, so the assignment's page knows more of one that is gone.
  $effect(() => {
    const isAnother = play.session && play.session.assignment !== assignment.id;
    if (!isAnother && !hasCode(play.failure, 'not_found')) return;
    untrack(() => {
      history.replaceState(null, '', linkTo(assignment));
      router.sync();
    });
  });

  // Nothing is queued: a move made before the reply would meet a question not yet seen.
  const move = async (move: CastleMove) => !play.busy && play.move(move);
</script>

<PlayFrame game="castle" {play} tint={LEVELS[play.session?.view.level ?? 1].tint} canQuit={false}>
  {#snippet progress({ view })}
    {#if view.lesson}<Progress lesson={view.lesson} />{/if}
  {/snippet}
  {#snippet clock()}
    <WaysOut
      {assignment}
      lesson={isPlaying ? play.session?.view.lesson : undefined}
      handIn={() => play.move({ type: 'quit' })}
    />
  {/snippet}

  {#snippet children(session)}
    <Layout {session}>
      {#if session.status === 'playing'}
        <Turn {assignment} {session} refusal={play.refusal} {move} />
      {:else}
        <Ending {assignment} {session} {refresh} />
      {/if}
    </Layout>
  {/snippet}
</PlayFrame>
