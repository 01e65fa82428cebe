<script lang="ts">
  import type { CastleMove, Session } from '@drawbridge/contract';
  import { CASTLE } from '@drawbridge/contract/constants';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { hasCode } from '../../api/api-error.ts';
  import PlayFrame from '../../play/PlayFrame.svelte';
  import { takeNewGameRequest } from '../../play/remembered-session.ts';
  import { usePlay } from '../../play/use-play.svelte.ts';
  import { getShell } from '../../shell/shell.ts';
  import { Appeals, setAppeals } from './appeals.svelte.ts';
  import Ending from './ending/Ending.svelte';
  import { setPictureSource } from '../../ui/question/picture-source.ts';
  import { LEVELS } from './levels.ts';
  import Layout from './Layout.svelte';
  import LevelTrack from './LevelTrack.svelte';
  import type { Marker } from './markers.ts';
  import { narrate } from './narration.ts';
  import Panel from './panel/Panel.svelte';
  import { tuneFor } from './sounds.ts';
  import { gapBetween, splitsToBeat } from './splits.ts';

  interface Props {
    mode?: string;
    league?: string;
    /** One of the player's own sets, to play alone. */
    set?: string;
    /** For practice. */
    topics?: string[];
    /** Who is where on the level track. */
    markers?: (session: Session<'castle'>, clockMs: () => number) => Marker[];
    /** Whose splits to show the gaps to, in place of the player's best. */
    rival?: { name: string; splits: number[] };
    /** Follows the result. */
    afterword?: Snippet<[Session<'castle'>]>;
    /** Called with each game's id, when it is first shown. */
    onshown?: (sessionId: string) => void;
    /** Called if the game, or its league, turns out to be no longer there. */
    ongone?: () => void;
  }
  let {
    mode = CASTLE.defaultMode,
    league,
    set,
    topics,
    markers,
    rival,
    afterword,
    onshown,
    ongone,
  }: Props = $props();

  const { announcer, api, sound } = getShell();
  const play = usePlay({
    game: 'castle',
    mode: untrack(() => mode),
    league: untrack(() => league),
    set: untrack(() => set),
    onMove(session) {
      const { events, view } = session;
      const gap = gapBetween(view.splits.at(-1), toBeat[view.splits.length - 1], rival?.name);
      announcer.say(narrate(events, view, gap));
      sound.play(events.flatMap(tuneFor));
    },
  });
  setPictureSource(() => `/sessions/${play.session?.id}`);
  setAppeals(new Appeals(api, () => play.session?.id));
  const options = () => ({ league, set, topics: play.session ? play.session.view.topics : topics });
  onMount(() => {
    void (takeNewGameRequest() === null ? play.resumeOrStart(options()) : play.start(options()));
  });

  $effect(() => {
    if (ongone && hasCode(play.failure, 'not_found')) untrack(ongone);
  });

  /** Read once for each run, so that a new best is still compared with the one that it beat. */
  let best = $state.raw<number[]>([]);
  const toBeat = $derived(rival?.splits ?? best);
  const sessionId = $derived(play.session?.id);
  $effect(() => {
    const session = sessionId && untrack(() => play.session);
    if (!session) return;
    untrack(() => onshown?.(session.id));
    api.me().then(({ bests }) => (best = splitsToBeat(bests, session)), console.warn);
  });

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

<PlayFrame
  game="castle"
  {play}
  tint={LEVELS[play.session?.view.level ?? 1].tint}
  clockStopped={play.session?.view.level === 4 && !!(play.session.day ?? league ?? set)}
>
  {#snippet progress(session)}
    <LevelTrack
      level={session.view.level}
      splits={session.view.splits}
      {toBeat}
      rival={rival?.name}
      markers={markers?.(session, () => play.elapsedMs())}
    />
  {/snippet}

  {#snippet children(session)}
    {#key session.id}
      <Layout {session}>
        {#if session.status === 'playing'}
          <Panel
            {session}
            refusal={play.refusal}
            {move}
            restart={session.day ? undefined : () => play.busy || play.start(options())}
          />
        {:else}
          <Ending
            {session}
            {toBeat}
            rival={rival?.name}
            {afterword}
            sealed={sealed?.sessionId === session.id ? sealed.commitment : undefined}
            again={() => play.resumeOrStart(options())}
          />
        {/if}
      </Layout>
    {/key}
  {/snippet}
</PlayFrame>
