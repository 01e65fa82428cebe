<!-- @component A titled block of a league's screens. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    surface?: 'slab' | 'parchment';
    above?: Snippet;
    /** Beside the title. */
    aside?: Snippet;
    children: Snippet;
  }
  let { title, surface = 'slab', above, aside, children }: Props = $props();
</script>

<section class={surface}>
  {@render above?.()}
  <header>
    <h2>{title}</h2>
    {@render aside?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    align-content: start;
    line-height: 1.3;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    justify-content: space-between;
  }
</style>
