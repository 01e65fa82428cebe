<svelte:options namespace="svg" />

<!-- @component One square of land: its landmark, name and markers, or the fog that hides them. -->
<script lang="ts">
  import type { IslandView } from '@drawbridge/contract';
  import { ISLAND_MAP, ISLAND_SQUARES, type IslandSquare } from '@drawbridge/contract/constants';
  import { scatter } from '../../../ui/scenery/scatter.ts';
  import { TERRAIN } from '../pictures.ts';
  import { placeAt } from './geometry.ts';
  import Marker from './Marker.svelte';

  interface Props {
    square: IslandSquare;
    seen?: IslandView['map'][number];
    /** The paint of a puff of fog. */
    fog: string;
  }
  let { square, seen, fog }: Props = $props();

  const { Landmark } = $derived(TERRAIN[square]);
  const words = $derived(ISLAND_MAP[square].name.split(' '));
  const lines = $derived([words.slice(0, -1).join(' '), words.at(-1)].filter(Boolean));
  const drift = (puff: number) => (scatter(ISLAND_SQUARES.indexOf(square), puff) - 0.5) * 16;
  const PUFFS = [
    [-20, -18],
    [20, -20],
    [0, 0],
    [-20, 20],
    [20, 18],
  ] as const;
</script>

<g transform={placeAt(square)}>
  {#if seen}
    <g class="found">
      <Landmark x="-20" y="-33" width="40" height="40" />
      {#each lines as line, index (line)}
        <text y={20 + index * 12}>{line}</text>
      {/each}
      <g transform="translate(29 -24)">
        {#each seen.markers as marker, index (marker)}
          <Marker {marker} y={index * 20} beaten={marker === 'enemy' && seen.cleared} />
        {/each}
      </g>
    </g>
  {/if}
  <g class={['fog', { lifted: seen }]} fill={fog}>
    {#each PUFFS as [x, y], puff (puff)}
      <circle cx={x + drift(puff)} cy={y + drift(puff + 5)} r="36" />
    {/each}
    <path
      transform="translate({drift(11)} {drift(12) * 2}) scale({drift(13) < 0 ? -1 : 1} 1)"
      d="M-22 4h36a6 6 0 1 0-6-7M-13 11h30M-16-3h14"
    />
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
  .fog {
    transition: 0.7s ease-out;
  }
  path {
    fill: none;
    stroke: #e6eff0;
    stroke-width: 2;
    stroke-linecap: round;
    opacity: 0.7;
  }
  .lifted {
    opacity: 0;
    scale: 1.5;
  }
</style>
