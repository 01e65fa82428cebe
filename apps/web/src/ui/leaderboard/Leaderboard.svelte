<script lang="ts">
  import { GAMES, modeInfo, type GameId } from '@drawbridge/contract/constants';
  import { untrack } from 'svelte';
  import Quill from '~icons/game-icons/quill-ink';
  import { getShell } from '../../shell/shell.ts';
  import { formatNumber } from '../format.ts';
  import Loading from '../Loading.svelte';
  import Mishap from '../Mishap.svelte';
  import Notice from '../Notice.svelte';
  import { Board } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';

  let { game, mode, pageSize }: { game: GameId; mode: string; pageSize: number } = $props();

  const { api } = getShell();
  const board = $derived.by(() => {
    const [id, query] = [game, { mode, limit: pageSize }];
    return new Board((cursor) => api.leaderboard(id, { ...query, cursor }));
  });

  $effect(() => {
    const shown = board;
    untrack(() => void shown.refresh());
  });
</script>

{#if board.failure}
  <Mishap error={board.failure} retry={() => board.refresh()} level={3} />
{:else if !board.page}
  <Loading />
{:else if board.page.total === 0}
  <Notice icon={Quill} title="The ink is still wet" level={3}>
    No name is written here yet. Win a game, and yours will be the first.
  </Notice>
{:else}
  {const { entries, total } = $derived(board.page)}
  <BoardTable page={board.page} caption="{GAMES[game].title}, {modeInfo(game, mode)?.title}" />
  {#if board.hasPrevious || board.hasNext}
    <div class="paging">
      <button
        class="button"
        aria-label="Previous page"
        aria-disabled={!board.hasPrevious}
        onclick={() => board.previous()}
      >
        ‹
      </button>
      <p class="muted" aria-live="polite">
        {entries[0]?.rank}–{entries.at(-1)?.rank} of {formatNumber(total)}
      </p>
      <button
        class="button"
        aria-label="Next page"
        aria-disabled={!board.hasNext}
        onclick={() => board.next()}
      >
        ›
      </button>
    </div>
  {/if}
{/if}

<style>
  .paging {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    margin-top: 0.75rem;
    font-size: 1rem;
  }
  .button {
    width: 2.75rem;
    min-height: 2.75rem;
    padding: 0;
    font-size: 1.5rem;
  }
</style>
