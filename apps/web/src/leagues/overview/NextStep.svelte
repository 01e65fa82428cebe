<!-- @component What a league's page leads with: the one thing to do next. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component;
    eyebrow?: string;
    title: string;
    about: string;
    /** The way to do it. */
    children?: Snippet;
  }
  let { icon: Icon, eyebrow = 'Next', title, about, children }: Props = $props();
</script>

<section class="parchment" aria-label="Your next step">
  <div class="what">
    <Icon font-size="3rem" color="var(--accent)" />
    <div>
      <p class="eyebrow">{eyebrow}</p>
      <h2><bdi>{title}</bdi></h2>
      <p class="muted">{about}</p>
    </div>
  </div>
  {#if children}<div class="how">{@render children()}</div>{/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2rem;
    align-items: center;
  }
  .what {
    display: flex;
    flex: 99 1 20rem;
    gap: clamp(0.75rem, 2vw, 1.25rem);
    align-items: center;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .how {
    display: grid;
    flex: 1 1 19rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  .how > :global(a:not(.button)) {
    justify-self: center;
  }
</style>
