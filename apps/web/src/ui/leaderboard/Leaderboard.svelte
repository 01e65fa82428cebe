<!-- @component One board, a page at a time. It keeps itself up to date while the tab is visible. -->
<script lang="ts">
  import type { Leaderboard as Page } from '@drawbridge/contract';
  import { DAILY_MODE, GAMES, modeInfo, type GameId } from '@drawbridge/contract/constants';
  import { untrack, type Snippet } from 'svelte';
  import Quill from '~icons/game-icons/quill-ink';
  import { keepFresh, WATCHED_MS } from '../../api/live.svelte.ts';
  import { getShell } from '../../shell/shell.ts';
  import { formatNumber } from '../format.ts';
  import Loading from '../Loading.svelte';
  import ErrorNotice from '../ErrorNotice.svelte';
  import Notice from '../Notice.svelte';
  import Stepper from '../Stepper.svelte';
  import type { Among, BoardView, ShownPage } from './board-view.ts';
  import { Board } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';

  interface Props {
    game: GameId;
    mode: string;
    pageSize: number;
    among?: Among;
    view?: Partial<BoardView>;
    /** The page to open on. */
    cursor?: string;
    onshow?: (shown: ShownPage) => void;
    /** Goes below a page that has entries. */
    footer?: Snippet<[Page]>;
  }
  let { game, mode, pageSize, among, view, cursor, onshow, footer }: Props = $props();

  const { api } = getShell();
  const board = $derived.by(() => {
    const [id, query] = [game, { mode, limit: pageSize, ...among, ...view }];
    return new Board(async (at) => {
      const around = at === undefined ? query.around : undefined;
      const page = await api.leaderboard(id, { ...query, around, cursor: at });
      // The rows that a cursor led to may have left the board.
      return at && page.entries.length === 0 ? api.leaderboard(id, query) : page;
    }, cursor);
  });
  keepFresh(
    () => board.poll(),
    () => (among ? WATCHED_MS : 10_000),
  );

  $effect(() => {
    const shown = board;
    untrack(() => void shown.refresh());
  });

  $effect(() => {
    const { page, cursor: at, hasPrevious } = board;
    if (!page) return;
    const shown = { cursor: hasPrevious ? (page.self ?? at) : undefined, turned: at !== undefined };
    untrack(() => onshow?.(shown));
  });

  let top = $state<HTMLElement>();

  async function turn(by: -1 | 1) {
    await board.turn(by);
    if (!board.failure) top?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if board.page?.total === 0}
  <Notice icon={Quill} title={view?.date ? 'A blank page' : 'The ink is still wet'} level={3}>
    {view?.date
      ? 'No name is written under this day.'
      : 'No name is written here yet. Win a game, and yours will be the first.'}
  </Notice>
{:else if board.page}
  {const { entries, total, me } = $derived(board.page)}
  {#if view?.around && !me && board.cursor === undefined}<p class="muted">
      You are not on this board, so here is its top.
    </p>{/if}
  <div bind:this={top}></div>
  <BoardTable
    page={board.page}
    caption="{GAMES[game].title}, {modeInfo(game, mode)?.title}"
    seeksMine={view?.around !== undefined && board.cursor === undefined}
    showDates={mode !== DAILY_MODE && view?.period !== 'day'}
    showFlights={game === 'castle' && (mode === DAILY_MODE || !!among?.questions)}
  />
  {#if entries.length < total}
    <Stepper unit="page" hasPrevious={board.hasPrevious} hasNext={board.hasNext} onstep={turn}>
      {entries[0]?.rank}–{entries.at(-1)?.rank} of {formatNumber(total)}
    </Stepper>
  {/if}
  {@render footer?.(board.page)}
  {#if board.failure}
    <p class="muted" role="status">The scribe cannot be reached, so this may be out of date.</p>
  {/if}
{:else if board.failure}
  <ErrorNotice error={board.failure} retry={() => board.restart()} level={3} />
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
