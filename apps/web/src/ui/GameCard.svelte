<!-- @component A game's poster: its scene above its title and pitch. -->
<script lang="ts">
  import { GAMES, type GameId } from '@drawbridge/contract/constants';
  import type { Snippet } from 'svelte';

  interface Props {
    game: GameId;
    pitch: string;
    /** Fills a box 11rem high. */
    scene: Snippet;
    /** What the player can do next, given by the screen that shows the card. */
    children: Snippet;
  }
  let { game, pitch, scene, children }: Props = $props();
</script>

<article class="slab">
  <div class="scene">{@render scene()}</div>
  <h2>{GAMES[game].title}</h2>
  <p class="muted">{pitch}</p>
  {@render children()}
</article>

<style>
  article {
    --inset: clamp(0.875rem, 3vw, 1.5rem);
    display: grid;
    grid-template-rows: auto auto 1fr;
    gap: 0.6rem;
    padding: 0 var(--inset) var(--inset);
    overflow: hidden;
  }
  .scene {
    position: relative;
    height: 11rem;
    margin: 0 calc(-1 * var(--inset)) 0.4rem;
    overflow: hidden;
  }
  p {
    line-height: 1.25;
  }
</style>
