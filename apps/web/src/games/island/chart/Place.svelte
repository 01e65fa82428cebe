<svelte:options namespace="svg" />

<!-- @component One square of land: its landmark, name and markers. -->
<script lang="ts">
  import type { IslandView } from '@drawbridge/contract';
  import { ISLAND_MAP } from '@drawbridge/contract/constants';
  import { TERRAIN } from '../pictures.ts';
  import { placeAt } from './geometry.ts';
  import Marker from './Marker.svelte';

  let { square, markers, cleared }: IslandView['map'][number] = $props();

  const { Landmark } = $derived(TERRAIN[square]);
  const words = $derived(ISLAND_MAP[square].name.split(' '));
  const lines = $derived([words.slice(0, -1).join(' '), words.at(-1)].filter(Boolean));
</script>

<g class="found" transform={placeAt(square)}>
  <Landmark x="-20" y="-33" width="40" height="40" />
  {#each lines as line, index (line)}
    <text y={20 + index * 12}>{line}</text>
  {/each}
  <g transform="translate(29 -24)">
    {#each markers as marker, index (marker)}
      <Marker {marker} y={index * 20} beaten={marker === 'enemy' && cleared} />
    {/each}
  </g>
</g>

<style>
  .found {
    color: #3b2a14;
    animation: fade-in 0.6s;
  }
  text {
    fill: #1d1307;
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
