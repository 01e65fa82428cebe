<!-- @component Steps back and forth. A button with nowhere to go stays put, and so keeps focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    unit: string;
    hasPrevious: boolean;
    hasNext: boolean;
    onstep: (by: -1 | 1) => unknown;
    /** Where the player stands. */
    children: Snippet;
  }
  let { unit, hasPrevious, hasNext, onstep, children }: Props = $props();
</script>

{#snippet button(name: string, by: -1 | 1, enabled: boolean)}
  <button
    class="button"
    aria-label="{name} {unit}"
    aria-disabled={!enabled}
    onclick={() => enabled && onstep(by)}
  >
    {by < 0 ? '‹' : '›'}
  </button>
{/snippet}

<div>
  {@render button('Previous', -1, hasPrevious)}
  <p class="muted" aria-live="polite">{@render children()}</p>
  {@render button('Next', 1, hasNext)}
</div>

<style>
  div {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: center;
    margin-block: 0.4rem;
    font-size: 1rem;
  }
  p {
    min-width: 6em;
    text-align: center;
  }
  .button {
    width: 2.75rem;
    min-height: 2.75rem;
    padding: 0;
    font-size: 1.5rem;
  }
</style>
