<!-- @component What a racer waits for after a heat, and what they can do about it. -->
<script lang="ts">
  import ErrorText from '../../leagues/ErrorText.svelte';
  import { links } from '../../shell/routes.ts';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';
  import { racesApi } from '../api.ts';
  import type { LiveRace, RaceFeed } from '../feed.svelte.ts';
  import { hostOf } from '../words.ts';
  import Leave from './Leave.svelte';

  let { race, feed }: { race: LiveRace; feed: RaceFeed } = $props();

  const action = new AsyncAction();
  const next = $derived(race.heat + 1);
  const start = () => racesApi.start(race.id, next).then(() => feed.refresh());
</script>

{#snippet host()}<bdi>{hostOf(race) ?? 'the host'}</bdi>{/snippet}

<div>
  {#if race.status !== 'over'}
    <p role="status">
      {#if race.you.mayStart}
        The host seems to have gone, so any racer may start.
      {:else}
        Waiting for {@render host()} to start heat {next}.
      {/if}
    </p>
    {#if race.you.mayStart}
      <button class="button primary" onclick={() => action.run(start)}>Start heat {next}</button>
      <ErrorText text={action.error} />
    {/if}
    <Leave {race} />
  {:else}
    {#if race.next && race.you.races}
      <a class="button primary" href={links.races(race.next)}>Go to the rematch</a>
    {:else if race.you.races}
      <p>If {@render host()} races again, this page takes you along.</p>
    {/if}
    {#if race.league}
      <a href={links.leagues(race.league)}>Back to the league</a>
    {:else}
      <a href={links.home()}>Play on your own</a>
    {/if}
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
    font-size: 1rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: center;
  }
  p {
    font-weight: 600;
  }
  a:not(.button) {
    padding-block: 0.25rem;
  }
</style>
