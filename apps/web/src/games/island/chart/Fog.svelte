<svelte:options namespace="svg" />

<script lang="ts">
  import { ISLAND_SQUARES, type IslandSquare } from '@drawbridge/contract/constants';
  import { scatter } from '../../../ui/scenery/scatter.ts';
  import { placeAt } from './geometry.ts';

  let { square, lifted, paint }: { square: IslandSquare; lifted: boolean; paint: string } =
    $props();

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
  <g class={['fog', { lifted }]} fill={paint}>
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
