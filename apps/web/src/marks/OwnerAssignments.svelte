<!-- @component For an owner's overview: the latest assignments, and any that have appeals. -->
<script lang="ts">
  import type { League, MarkBook } from '@drawbridge/contract';
  import type { Live } from '../api/live.svelte.ts';
  import Panel from '../leagues/Panel.svelte';
  import { links } from '../shell/routes.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Loading from '../ui/Loading.svelte';
  import { countOf } from './figures.ts';
  import AppealCount from './parts/AppealCount.svelte';
  import Progress from './parts/Progress.svelte';
  import { timingOf } from './words.ts';

  let { league, book }: { league: League; book: Live<MarkBook> } = $props();

  const LATEST = 4;
</script>

<Panel title="Assignments">
  {#snippet aside()}
    {#if book.value?.assignments.length}
      <a href={links.leagues(league.id, 'marks')}>Open the mark book</a>
    {/if}
  {/snippet}
  {#if book.value?.assignments.length}
    {const { assignments, members } = $derived(book.value)}
    <ul class="plain-list">
      {#each assignments as assignment, at (assignment.id)}
        {#if at < LATEST || assignment.appeals > 0}
          {const marks = $derived(members.map((member) => member.marks[at]))}
          <li>
            <p>
              <a href={links.leagues(league.id, 'marks', assignment.id)}>
                <bdi>{assignment.name}</bdi>
              </a>
              <AppealCount count={assignment.appeals} />
              <small class="muted">{timingOf(assignment)}</small>
            </p>
            {#if assignment.status !== 'upcoming'}
              <Progress
                finished={countOf(marks, 'finished')}
                begun={countOf(marks, 'begun')}
                of={members.length}
              />
            {/if}
          </li>
        {/if}
      {/each}
    </ul>
  {:else if book.value}
    <p class="muted">
      Homework or a test: everyone meets every question of a set, and gets a mark.
    </p>
  {:else if book.failure}
    <ErrorNotice error={book.failure} level={3} retry={() => book.refresh()} />
  {:else}
    <Loading />
  {/if}
  <a class="button primary" href={links.leagues(league.id, 'give')}>Give an assignment</a>
</Panel>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
    align-items: center;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  li p {
    flex: 100 13rem;
    overflow-wrap: anywhere;
  }
  li a {
    font-weight: 600;
  }
  small {
    display: block;
    font-size: 1rem;
  }
</style>
