<svelte:options namespace="svg" />

<script lang="ts">
  import type { MapMarker } from '@drawbridge/contract';
  import { MARKERS } from './markers.ts';

  let {
    marker,
    y = 0,
    beaten = false,
  }: { marker: MapMarker; y?: number; beaten?: boolean } = $props();
</script>

<g transform="translate(0 {y})" stroke-width="1.5" stroke-linejoin="round">
  <path
    d={MARKERS[marker].shape}
    fill={beaten ? '#5f5560' : MARKERS[marker].colour}
    stroke="#fffbf0"
  />
  {#if beaten}<path d="M-3.5 0l2.5 3 4.5-6" fill="none" stroke="#fffbf0" />{/if}
</g>
