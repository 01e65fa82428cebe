<!-- @component How a run ended, and who is still out. It has no control for a late key to press. -->
<script lang="ts">
  import type { Session } from '@drawbridge/contract';
  import { takeFocus } from '../../ui/focus.ts';
  import { plural } from '../../ui/format.ts';
  import type { LiveRace } from '../feed.svelte.ts';
  import Outcome from '../parts/Outcome.svelte';
  import Token from '../parts/Token.svelte';
  import { isAwayMidRun } from '../words.ts';
  import Arrival from './Arrival.svelte';

  let { race, session }: { race: LiveRace; session: Session<'castle'> } = $props();

  const { view, status } = $derived(session);
  const isStopped = $derived(status === 'quit' && view.level < 4);
  const isWaiting = $derived(race.status === 'running' && !isStopped);
</script>

<section class="column parchment">
  <h2 tabindex="-1" {@attach takeFocus}>{isStopped ? 'The heat is over' : view.title}</h2>
  {#if isStopped}
    <p>The gates have closed. Your furthest point counts: {view.furthest.label}.</p>
  {:else}
    <p class="story muted">{view.story}</p>
    <Arrival {race} {session} />
  {/if}
  {#if isWaiting}
    <p class="waiting">
      Waiting for the others: {race.finishedCount} of {plural(race.racerCount, 'racer')} at the dragon.
    </p>
  {/if}
</section>

{#if isWaiting}
  <ol class="column plain-list" aria-label="Places in this heat">
    {#each race.standings as racer (racer.id)}
      <li class={{ you: racer.id === race.you.id }}>
        <b>{racer.place}</b>
        <Token {racer} />
        <bdi>{racer.name}</bdi>
        {#if isAwayMidRun(racer)}<span class="muted">Away</span>{:else}<Outcome
            run={racer.run}
          />{/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  section,
  ol {
    --column-width: 34rem;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin-bottom: 1rem;
    line-height: 1.2;
    text-align: center;
  }
  ol {
    gap: 0.2rem;
    font-size: 1rem;
  }
  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding: 0.2em 0.6em;
    border-radius: 0.3em;
    background: var(--slate);
  }
  .you {
    box-shadow: 0 0 0 2px var(--accent);
  }
  b {
    min-width: 1.2em;
    color: var(--accent);
  }
  bdi {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .story {
    font-size: 1rem;
  }
  .waiting {
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    font-weight: 600;
  }
  @media (height < 30rem) {
    .story {
      display: none;
    }
  }
</style>
