<!-- @component Two stacks of panels: side by side where there is room, else one under the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The share of the width that the first takes. */
    share?: number;
    first: Snippet;
    second: Snippet;
  }
  let { share = 0.5, first, second }: Props = $props();
</script>

<div class="columns" style:--first="{100 * share}fr" style:--second="{100 * (1 - share)}fr">
  <div>{@render first()}</div>
  <div>{@render second()}</div>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    align-content: start;
  }
  @media (width >= 56rem) {
    .columns {
      grid-template-columns: minmax(0, var(--first)) minmax(0, var(--second));
    }
  }
</style>
