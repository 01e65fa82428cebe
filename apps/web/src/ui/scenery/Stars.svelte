<svelte:options namespace="svg" />

<script lang="ts">
  import { across, scatter } from './scatter.ts';

  /** How far down the sky the stars reach. */
  let { depth }: { depth: number } = $props();

  const dots = (step: number) =>
    across(step)
      .map(
        (x, index) => `M${x + scatter(index, step) * step} ${scatter(index, step + 1) * depth}h0`,
      )
      .join('');
</script>

<g stroke="#f6ebd0" stroke-linecap="round">
  <path d={dots(11)} stroke-width="1" opacity="0.45" />
  <path d={dots(47)} stroke-width="1.9" opacity="0.8" />
</g>
