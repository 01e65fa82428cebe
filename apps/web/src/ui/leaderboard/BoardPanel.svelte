<!-- @component The top of a leaderboard, with a link to the whole of it. -->
<script lang="ts">
  import { modeInfo, type GameId } from '@drawbridge/contract/constants';
  import { links } from '../../shell/routes.ts';
  import Leaderboard from './Leaderboard.svelte';

  let { game, mode }: { game: GameId; mode: string } = $props();
</script>

<section class="slab">
  <header>
    <div>
      <p class="eyebrow">{modeInfo(game, mode)?.title} · All time</p>
      <h2>Leaderboard</h2>
    </div>
    <a href={links.leaderboards(game, mode)}>See all</a>
  </header>
  <Leaderboard {game} {mode} pageSize={5} />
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
