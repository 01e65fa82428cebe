<!-- @component The games after the castle. Their scenes are fetched only as they come into sight. -->
<script lang="ts">
  import { GAME_IDS, GAMES, type GameId } from '@drawbridge/contract/constants';
  import { links } from '../../shell/routes.ts';
  import LazyCard from '../LazyCard.svelte';

  const games = GAME_IDS.filter((game) => game !== 'castle');
  let near = $state(false);

  function watch(section: HTMLElement) {
    const observer = new IntersectionObserver(
      (entries) => (near ||= entries.some(({ isIntersecting }) => isIntersecting)),
      { rootMargin: '300px' },
    );
    observer.observe(section);
    return () => observer.disconnect();
  }
</script>

{#snippet actions(game: GameId)}
  <div class="links">
    <a class="button primary" href={links.play(game)}>Play</a>
    <a href={links.help(game)}>Rules</a>
    <a href={links.leaderboards(game)}>Leaderboard</a>
  </div>
{/snippet}

<section aria-label="More games" {@attach watch}>
  {#each games as game (game)}
    {#if near}
      <LazyCard {game}>{@render actions(game)}</LazyCard>
    {:else}
      <article class="slab">
        <h2>{GAMES[game].title}</h2>
        {@render actions(game)}
      </article>
    {/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    grid-auto-rows: minmax(21rem, auto);
    gap: 1.5rem;
  }
  .links {
    display: flex;
    gap: 1rem;
    align-items: center;
  }
  .button {
    flex: 1;
  }
</style>
