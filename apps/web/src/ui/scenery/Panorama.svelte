<!-- @component
  A canvas for scenery: 400 units high, and 2,000 to each side of x = 0. It fills the height of its
  positioned parent, which crops the sides. `--focus-x` moves the middle.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The background's colours, from top to bottom. */
    sky: string[];
    children: Snippet;
  }
  let { sky, children }: Props = $props();
</script>

<svg viewBox="-2000 0 4000 400" aria-hidden="true" style:background="linear-gradient({sky.join()})">
  {@render children()}
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: var(--focus-x, 50%);
    height: 100%;
    aspect-ratio: 10;
    translate: -50%;
  }
</style>
