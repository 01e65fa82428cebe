<script lang="ts">
  import { encode } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();

  /** The quiet zone that the standard asks for, in modules. */
  const BORDER = 4;

  const { size, data } = $derived(encode(text, { ecc: 'M', border: BORDER }));
  const path = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
  <path d={path} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 0.3rem;
    background: #fff;
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
