<!-- @component The racer's own game in a heat, and what follows it until the next. -->
<script lang="ts">
  import type { CastleMove } from '@drawbridge/contract';
  import { RACE_MODE } from '@drawbridge/contract/constants';
  import { untrack, type Snippet } from 'svelte';
  import { hasCode } from '../../api/api-error.ts';
  import { Appeals, setAppeals } from '../../games/castle/appeals.svelte.ts';
  import Layout from '../../games/castle/Layout.svelte';
  import { LEVELS } from '../../games/castle/levels.ts';
  import LevelTrack from '../../games/castle/LevelTrack.svelte';
  import { narrate } from '../../games/castle/narration.ts';
  import Panel from '../../games/castle/panel/Panel.svelte';
  import { tuneFor } from '../../games/castle/sounds.ts';
  import PlayFrame from '../../play/PlayFrame.svelte';
  import { usePlay } from '../../play/use-play.svelte.ts';
  import { getShell } from '../../shell/shell.ts';
  import { setPictureSource } from '../../ui/question/picture-source.ts';
  import type { LiveRace, RaceFeed } from '../feed.svelte.ts';
  import EndHeat from '../parts/EndHeat.svelte';
  import { RACE_TUNES } from '../sounds.ts';
  import Arrival from './Arrival.svelte';
  import Interval from './Interval.svelte';
  import PlaceAndTime from './PlaceAndTime.svelte';
  import RunOver from './RunOver.svelte';
  import { markersOf } from './standing.ts';

  interface Props {
    race: LiveRace;
    feed: RaceFeed;
    sessionId: string;
    hosting?: Snippet;
  }
  let { race, feed, sessionId, hosting }: Props = $props();

  /** Long enough to see the coin fall, or to notice that time is up and stop typing. */
  const LINGER_MS = 4_000;

  const { announcer, api, sound } = getShell();
  const play = usePlay({
    game: 'castle',
    mode: RACE_MODE,
    onMove({ events, view, status }) {
      if (status === 'quit' || view.level === 4) void feed.refresh();
      // A move that came too late did nothing, and these are the events of the one before it.
      if (status === 'quit') return;
      announcer.say(narrate(events, view));
      sound.play(events.flatMap(tuneFor));
    },
  });
  setPictureSource(() => `/sessions/${sessionId}`);
  setAppeals(new Appeals(api, () => sessionId));

  const isOn = $derived(race.status === 'running');
  /** The end of the heat closes the game and unseals its answers, but waits for a coin's call. */
  const isClosed = $derived(!isOn && play.session?.view.phase !== 'coin');
  $effect(() => {
    if (isClosed || !untrack(() => play.session)) untrack(() => void play.open(sessionId));
  });

  const status = $derived(play.session?.status);
  /** Whether the game is being played on this page, or has only just ended there. */
  let isFresh = $state(false);
  $effect.pre(() => {
    if (status === 'playing') isFresh = true;
    if (status === 'playing' || !untrack(() => isFresh)) return;
    if (status === 'quit') untrack(() => sound.play(RACE_TUNES.ended));
    const timer = setTimeout(() => (isFresh = false), LINGER_MS);
    return () => clearTimeout(timer);
  });

  /** A race's results outlive its games. */
  const isPruned = $derived(!isOn && hasCode(play.failure, 'not_found'));
  const showsCastle = $derived(!isPruned && (!status || isFresh || (isOn && !hosting)));

  // Nothing is queued: a move made before the reply would meet a question not yet seen.
  const move = async (move: CastleMove) => !play.busy && play.move(move);
</script>

{#if showsCastle}
  <PlayFrame game="castle" {play} tint={LEVELS[play.session?.view.level ?? 1].tint} canQuit={false}>
    {#snippet progress({ view })}
      <!-- At the dragon, rivals' names would hide the coin. -->
      <LevelTrack
        level={view.level}
        splits={[]}
        toBeat={[]}
        markers={isOn && view.level < 4 ? markersOf(race, view) : []}
        levelSteps={race.steps}
      />
    {/snippet}
    {#snippet clock()}<PlaceAndTime {race} />{/snippet}

    {#snippet children(session)}
      <div class={{ lesson: race.rules === 'lesson' }}>
        <Layout {session}>
          {#if session.status === 'playing'}
            <Panel {session} refusal={play.refusal} {move}>
              {#if session.view.level === 4}<Arrival {race} {session} />{/if}
            </Panel>
          {:else}
            <RunOver {race} {session} />
          {/if}
        </Layout>
      </div>
      {#if race.you.isHost && isOn}<div class="host"><EndHeat {race} {feed} /></div>{/if}
    {/snippet}
  </PlayFrame>
{:else if hosting}
  {@render hosting()}
{:else}
  <Interval {race} {feed} session={play.session} />
{/if}

<style>
  div {
    display: contents;
  }
  .host {
    display: grid;
    justify-items: center;
    margin-top: auto;
    padding: 0.5rem var(--gutter);
  }
  /* A wrong answer gets a lesson's step done too, so that earns no green tick. */
  .lesson {
    --done-colour: var(--muted);
    --done-mark: '';
  }
</style>
