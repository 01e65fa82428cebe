<!-- @component The player's races or a league's, the newest first, and a way to start one. -->
<script lang="ts">
  import ErrorText from '../leagues/ErrorText.svelte';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import { AsyncAction } from '../ui/async-action.svelte.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { plural } from '../ui/format.ts';
  import Loading from '../ui/Loading.svelte';
  import { isOn } from './is-on.ts';
  import type { useRaces } from './list.svelte.ts';
  import { openLobby } from './open-lobby.ts';
  import { subjectOf } from './words.ts';

  let { list, mayHost }: { list: ReturnType<typeof useRaces>; mayHost: boolean } = $props();

  const shell = getShell();
  const action = new AsyncAction();
  const { league, live, shown } = $derived(list);

  const when = (iso: string) =>
    new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
</script>

{#if mayHost}
  <button class="button primary" onclick={() => action.run(() => openLobby(shell, league))}>
    Start a race
  </button>
  <ErrorText text={action.error} />
{/if}

{#if !live.value && live.failure}
  <ErrorNotice error={live.failure} retry={() => live.refresh()} level={3} />
{:else if !live.value}
  <Loading />
{:else if shown.length === 0}
  <p class="muted">Everyone in the castle at once: a big screen for the room, and a phone each.</p>
{:else}
  <ul class="plain-list" aria-label="Races">
    {#each shown as race (race.id)}
      {const { id, code, status, joined, racerCount, createdAt } = $derived(race)}
      <li>
        <p>
          <b><bdi>{subjectOf(race)}</bdi></b>
          <small class="muted">
            {isOn(race) ? 'On now' : when(createdAt)} · {plural(racerCount, 'racer')}
          </small>
        </p>
        {#if isOn(race)}
          <a class="button primary" href={joined ? links.races(id) : links.join(code)}>
            {joined ? 'Back to the race' : 'Join the race'}
          </a>
        {:else if joined}
          <a href={links.races(id)}>{status === 'over' ? 'Results' : 'Unfinished'}</a>
        {:else}
          <small class="muted">You were not in it</small>
        {/if}
      </li>
    {/each}
  </ul>
  {#if list.hasMore}
    <button class="link-button" onclick={list.showMore}> Earlier races </button>
  {/if}
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  p {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 1rem;
  }
</style>
