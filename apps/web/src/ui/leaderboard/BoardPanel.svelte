<!-- @component The top of a leaderboard, with a link to the whole of it. -->
<script lang="ts">
  import { modeInfo, type GameId } from '@drawbridge/contract/constants';
  import { withQuery } from '../../api/query.ts';
  import { links } from '../../shell/routes.ts';
  import { formatDay } from '../format.ts';
  import Leaderboard from './Leaderboard.svelte';

  /** `day` is for a daily mode, which has a board for each. */
  let { game, mode, day }: { game: GameId; mode: string; day?: string } = $props();
</script>

<section class="slab">
  <header>
    <div>
      <p class="eyebrow">{modeInfo(game, mode)?.title} · {day ? formatDay(day) : 'All time'}</p>
      <h2>Leaderboard</h2>
    </div>
    <a href={withQuery(links.leaderboards(game, mode), { date: day })}>See all</a>
  </header>
  <Leaderboard {game} {mode} pageSize={5} view={{ date: day }} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }
  header {
    display: flex;
    align-items: end;
    justify-content: space-between;
    margin-bottom: 0.6rem;
  }
</style>
