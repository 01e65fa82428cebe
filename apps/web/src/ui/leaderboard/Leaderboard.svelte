<!-- @component One board, a page at a time. It keeps itself up to date while the tab is visible. -->
<script lang="ts">
  import { DAILY_MODE, GAMES, modeInfo, type GameId } from '@drawbridge/contract/constants';
  import { untrack } from 'svelte';
  import Quill from '~icons/game-icons/quill-ink';
  import { getShell } from '../../shell/shell.ts';
  import { formatNumber } from '../format.ts';
  import Loading from '../Loading.svelte';
  import Mishap from '../Mishap.svelte';
  import Notice from '../Notice.svelte';
  import Stepper from '../Stepper.svelte';
  import type { Among, BoardView } from './board-view.ts';
  import { Board } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';

  interface Props {
    game: GameId;
    mode: string;
    pageSize: number;
    among?: Among;
    view?: Partial<BoardView>;
    /** The cursors that lead to the page to open on, as `onturn` gave them. */
    trail?: string[];
    onturn?: (trail: string[]) => void;
  }
  let { game, mode, pageSize, among, view, trail, onturn }: Props = $props();

  /** A league's members are often in one room, watching. */
  const refreshMs = $derived(among ? 4_000 : 10_000);

  const { api } = getShell();
  const board = $derived.by(() => {
    const [id, query] = [game, { mode, limit: pageSize, ...among, ...view }];
    return new Board((cursor) => api.leaderboard(id, { ...query, cursor }), trail);
  });
  const poll = () => document.hidden || board.poll();

  $effect(() => {
    const shown = board;
    untrack(() => void shown.refresh());
    const timer = setInterval(poll, refreshMs);
    return () => clearInterval(timer);
  });

  let showing = true;
  $effect(() => () => (showing = false));

  async function turn(by: -1 | 1) {
    await (by < 0 ? board.previous() : board.next());
    if (showing) onturn?.(board.trail);
  }
</script>

<svelte:document onvisibilitychange={poll} />

{#if board.page?.total === 0}
  <Notice icon={Quill} title={view?.date ? 'A blank page' : 'The ink is still wet'} level={3}>
    {view?.date
      ? 'No name is written under this day.'
      : 'No name is written here yet. Win a game, and yours will be the first.'}
  </Notice>
{:else if board.page}
  {const { entries, total, me } = $derived(board.page)}
  {#if view?.around && !me}<p class="muted">You are not on this board, so here is its top.</p>{/if}
  <BoardTable
    page={board.page}
    caption="{GAMES[game].title}, {modeInfo(game, mode)?.title}"
    showDates={mode !== DAILY_MODE && view?.period !== 'day'}
    showFlights={mode === DAILY_MODE && game === 'castle'}
  />
  {#if entries.length < total}
    <Stepper unit="page" hasPrevious={board.hasPrevious} hasNext={board.hasNext} onstep={turn}>
      {entries[0]?.rank}–{entries.at(-1)?.rank} of {formatNumber(total)}
    </Stepper>
  {/if}
  {#if board.failure}
    <p class="muted" role="status">The scribe cannot be reached, so this may be out of date.</p>
  {/if}
{:else if board.failure}
  <Mishap error={board.failure} retry={() => board.restart()} level={3} />
{:else}
  <Loading />
{/if}

<style>
  p {
    padding-block: 0.4rem;
    font-size: 1rem;
    text-align: center;
  }
</style>
