<!-- @component A page of prose. Its children are `<section>`s, each under an `<h2>`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Page from './Page.svelte';

  interface Props {
    title: string;
    eyebrow: string;
    heading?: string;
    tint?: string;
    children: Snippet;
  }
  let { title, eyebrow, heading = title, tint, children }: Props = $props();
</script>

<Page {title} {tint}>
  <article class="column">
    <header>
      <p class="eyebrow">{eyebrow}</p>
      <h1>{heading}</h1>
    </header>
    {@render children()}
  </article>
</Page>

<style>
  article {
    --column-width: 48rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2rem;
    padding-top: 2rem;
  }
  header {
    text-align: center;
  }
  article > :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  article :global(h2) {
    color: var(--accent);
  }
</style>
