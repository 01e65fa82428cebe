<!-- @component A whole board, with its period, day and place kept in the address. -->
<script lang="ts">
  import { DAILY_MODE, PERIODS, type GameId } from '@drawbridge/contract/constants';
  import { withQuery } from '../../api/query.ts';
  import { getShell } from '../../shell/shell.ts';
  import Tabs from '../Tabs.svelte';
  import { readBoardView, type Among, type BoardView } from './board-view.ts';
  import DayStepper from './DayStepper.svelte';
  import Leaderboard from './Leaderboard.svelte';

  let { game, mode, among }: { game: GameId; mode: string; among?: Among } = $props();

  const TITLES = { all: 'All time', week: 'This week', day: 'Today' };

  const { router } = getShell();
  const view = $derived(readBoardView(mode, router.search));

  function linkTo(change: Partial<BoardView>, cursors?: string): string {
    const { period, ...rest } = { ...view, ...change };
    const isDefault = period === 'all' || mode === DAILY_MODE;
    return withQuery(router.path, { period: isDefault ? undefined : period, ...rest, cursors });
  }

  const periods = $derived(
    PERIODS.map((period) => ({
      title: TITLES[period],
      href: linkTo({ period, date: undefined }),
      current: period === view.period,
    })),
  );
  const places = $derived([
    { title: 'Top', href: linkTo({ around: undefined }), current: !view.around },
    { title: 'Around me', href: linkTo({ around: 'me' }), current: view.around === 'me' },
  ]);

  /** An address has room for only so many. Stepping back past the oldest returns to the start. */
  const CURSORS_KEPT = 10;
  function keepPlace(trail: string[]) {
    history.replaceState(null, '', linkTo({}, trail.slice(-CURSORS_KEPT).join() || undefined));
  }
</script>

<div class="filters">
  {#if mode === DAILY_MODE}
    <DayStepper date={view.date} onstep={(date) => router.go(linkTo({ date }))} />
  {:else}
    <Tabs label="Periods" tabs={periods} quiet />
  {/if}
  <Tabs label="Places" tabs={places} quiet />
</div>

{#key router.search}
  <Leaderboard
    {game}
    {mode}
    {among}
    {view}
    pageSize={20}
    trail={router.search.get('cursors')?.split(',')}
    onturn={keepPlace}
  />
{/key}

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 0 2rem;
    align-items: center;
    justify-content: center;
    margin-bottom: 0.5rem;
    padding-block: 0.25rem;
    border-block: 1px solid #ffffff14;
  }
  @media (width >= 36rem) {
    .filters {
      justify-content: space-between;
    }
  }
</style>
