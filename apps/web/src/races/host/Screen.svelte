<!-- @component The frame of the host's screens. On a big screen it fills the window, and never scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Expand from '~icons/game-icons/expand';
  import ConfirmButton from '../../leagues/ConfirmButton.svelte';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import { plural } from '../../ui/format.ts';
  import Page from '../../ui/Page.svelte';
  import { racesApi } from '../api.ts';
  import type { LiveRace, RaceFeed } from '../feed.svelte.ts';
  import EndHeat from '../parts/EndHeat.svelte';
  import Roster from './Roster.svelte';

  let { race, feed, children }: { race: LiveRace; feed: RaceFeed; children: Snippet } = $props();

  const { router } = getShell();
  const { id, status, heat, heats, league, racerCount } = $derived(race);
  const title = $derived(
    status === 'lobby' ? 'Race lobby' : status === 'over' ? 'Results' : `Heat ${heat} of ${heats}`,
  );

  /** A browser plays no sound in a new tab until it has been touched. */
  let isSilenced = $state('userActivation' in navigator && !navigator.userActivation.hasBeenActive);

  async function callOff() {
    await racesApi.delete(id);
    router.go(league ? links.leagues(league) : links.home());
  }
  const finish = () => racesApi.change(id, { heats: heat }).then(() => feed.refresh());

  function toggleFullScreen() {
    const isFull = document.fullscreenElement !== null;
    (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
      console.warn,
    );
  }
</script>

<svelte:window onpointerup={() => (isSilenced = false)} onkeydown={() => (isSilenced = false)} />

<Page {title} footer={false}>
  {#snippet bar()}
    <div class="bar">
      {#if isSilenced && status !== 'over'}<p class="wide muted">Click anywhere for sound</p>{/if}
      {#if status === 'lobby'}
        <ConfirmButton label="Call off" question="Call off this race?" quiet act={callOff}>
          The lobby closes, with {plural(racerCount, 'racer')} in it, and its code stops working.
        </ConfirmButton>
      {:else}
        <Roster {race} {feed} />
      {/if}
      {#if status === 'between'}
        <ConfirmButton label="Finish race" question="Finish the race now?" quiet act={finish}>
          The standings become final, with {plural(heats - heat, 'heat')} not run.
        </ConfirmButton>
      {:else if status === 'countdown' || status === 'running'}
        <EndHeat {race} {feed} />
      {:else if status === 'over' && league}
        <a href={links.leagues(league)}>Back to the league</a>
      {/if}
    </div>
    {#if document.fullscreenEnabled}
      <button
        class="icon-button wide"
        aria-label="Full screen"
        title="Full screen"
        onclick={toggleFullScreen}
      >
        <Expand />
      </button>
    {/if}
  {/snippet}

  <div class="screen" data-guard-input>
    <div class="offline" role="status">
      {#if feed.failure}<p>Out of touch with the server. This screen will catch up.</p>{/if}
    </div>
    {@render children()}
  </div>
</Page>

<style>
  .bar {
    display: flex;
    gap: 1.25em;
    align-items: center;
    margin-inline: auto 0.5em;
  }
  .screen {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .offline p {
    position: absolute;
    inset: 0 0 auto;
    z-index: 1;
    padding: 0.3rem var(--gutter);
    background: var(--wax);
    font-size: 1rem;
    text-align: center;
  }
  .wide {
    display: none;
  }
  @media (width >= 56rem) and (height >= 34rem) {
    .screen {
      flex: none;
      height: calc(100dvh - var(--bar-height));
      font-size: min(3.4vh, 2.3vw);
    }
    .screen :global(.button:not(dialog *)) {
      font-size: max(1rem, 2.4vh);
    }
    .wide {
      display: grid;
    }
  }
</style>
