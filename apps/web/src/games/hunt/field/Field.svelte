<!-- @component A hunt in progress. -->
<script lang="ts">
  import type { HuntMove, Session } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import type { Play } from '../../../play/play.svelte.ts';
  import { COMMANDS } from '../commands.ts';
  import { Orders } from '../orders.svelte.ts';
  import Controls from './Controls.svelte';
  import Encounter from './Encounter.svelte';
  import Grid from './Grid.svelte';
  import Report from './Report.svelte';
  import { useLiveView } from './use-live-view.svelte.ts';
  import Vitals from './Vitals.svelte';

  let { play, session }: { play: Play<'hunt'>; session: Session<'hunt'> } = $props();

  const orders = untrack(() => new Orders(play));
  const view = $derived.by(untrack(() => useLiveView(play, () => session)));
  let puzzled = $state(false);

  function give(move: HuntMove | undefined) {
    puzzled = !move;
    if (move) orders.give(move);
  }
</script>

<div class="hunt column">
  <div class="grid">
    {#key session.view.map}
      <!-- A second tap on a square, before the first has landed, would step past it. -->
      <Grid
        view={session.view}
        onstep={(direction) => play.busy || give({ type: 'go', direction })}
      />
    {/key}
  </div>
  <div class={['encounter', { fighting: view.dragon }]}>
    <Encounter {session} bites={view.bites} />
  </div>
  <div class="vitals"><Vitals {view} holding={orders.holding} /></div>
  <div class="parchment">
    <Report {session} refusal={puzzled ? `Try ${COMMANDS}.` : play.refusal} />
    <Controls view={session.view} {give} />
  </div>
</div>

<style>
  .hunt {
    display: grid;
    grid-template:
      'vitals' auto
      'grid' clamp(7rem, var(--visible-height) - 24.5rem, 92vw)
      'panel' auto / minmax(0, 1fr);
    gap: 0.45rem;
    padding-block: 0.45rem;
  }
  .grid,
  .encounter {
    grid-area: grid;
  }
  .encounter {
    display: none;
  }
  .fighting {
    display: block;
  }
  .vitals {
    grid-area: vitals;
  }
  .parchment {
    display: grid;
    grid-area: panel;
    gap: 0.4rem;
    padding: 0.55rem 0.6rem 0.7rem;
  }
  @media (width >= 48rem) {
    .hunt {
      --side: clamp(18rem, var(--visible-height) - 6rem, min(47vw, 37rem));
      grid-template:
        'grid encounter' minmax(5rem, 1fr)
        'grid vitals' auto
        'grid panel' auto / var(--side) minmax(0, 1fr);
      gap: 0.75rem clamp(1rem, 2.5vw, 2rem);
      min-height: var(--side);
      margin-block: auto;
    }
    .encounter {
      display: block;
      grid-area: encounter;
    }
    .parchment {
      gap: 0.6rem;
      padding: 0.9rem 1.1rem 1.1rem;
    }
  }
</style>
