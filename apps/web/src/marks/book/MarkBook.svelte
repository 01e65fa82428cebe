<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import Scroll from '~icons/game-icons/scroll-quill';
  import Panel from '../../leagues/Panel.svelte';
  import { useRaces } from '../../races/list.svelte.ts';
  import RaceList from '../../races/RaceList.svelte';
  import { links } from '../../shell/routes.ts';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { marksApi } from '../api.ts';
  import Downloads from '../parts/Downloads.svelte';
  import Stale from '../parts/Stale.svelte';
  import { useMarks } from '../use-marks.svelte.ts';
  import { formerMembersNote } from '../words.ts';
  import BookSheet from './BookSheet.svelte';

  let { league }: { league: League } = $props();

  const live = useMarks(
    () => marksApi.book(league.id),
    ({ members, assignments }) => members.length * assignments.length,
  );
  const races = useRaces(
    5,
    untrack(() => league.id),
  );
  const book = $derived(live.value);
</script>

{#snippet give()}
  <a class="button primary" href={links.leagues(league.id, 'give')}>Give an assignment</a>
{/snippet}

<Panel title="Mark book">
  {#snippet aside()}
    {#if book?.assignments.length}
      <div>
        {@render give()}<Downloads urlOf={(format) => marksApi.bookUrl(league.id, format)} />
      </div>
    {/if}
  {/snippet}
  {#if book?.assignments.length}
    <Stale failure={live.failure} />
    <BookSheet {book} />
    <p class="muted">
      {#if book.members.length === 0}
        Nobody has joined yet. Owners get no marks.
      {:else}
        Averages count attempts that are finished, or that the due time cut short (*). They leave
        out work that is missing or under way.
      {/if}
      {book.formerMembers > 0 ? formerMembersNote(book.formerMembers) : ''}
    </p>
  {:else if book}
    <Notice icon={Scroll} title="The pages are blank" level={3} actions={give}>
      Give a set as homework or a test. Everyone meets every question, and their marks arrive here.
    </Notice>
  {:else if live.failure}
    <ErrorNotice error={live.failure} level={3} retry={() => live.refresh()} />
  {:else}
    <Loading />
  {/if}
</Panel>

<Panel title="Races"><div class="races"><RaceList list={races} mayHost /></div></Panel>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .races {
    display: grid;
  }
  .races > :global(button) {
    justify-self: start;
  }
  p {
    font-size: 1rem;
  }
</style>
