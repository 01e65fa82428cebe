<svelte:options namespace="svg" />

<script lang="ts">
  import type { CoinSide } from '@drawbridge/contract/constants';
  import Glow from '../../../ui/scenery/Glow.svelte';
  import { COIN_FACES } from '../coin.ts';

  let { x, y, side }: { x: number; y: number; side?: CoinSide } = $props();
</script>

<g transform="translate({x} {y})" color="#6b3d08">
  <Glow x={0} y={0} r={80} colour="#ffe9a8" />
  {#key side}
    <g class="coin">
      <circle r="36" fill="#f7c65c" stroke="#8a5712" stroke-width="3" />
      <circle r="30" fill="none" stroke="#8a5712" stroke-dasharray="2 2" />
      {#if side}
        {const Face = $derived(COIN_FACES[side])}
        <Face x="-21" y="-21" width="42" height="42" />
      {:else}
        <text y="14">?</text>
      {/if}
    </g>
  {/key}
</g>

<style>
  .coin {
    animation: spin 0.9s ease-out;
  }
  text {
    fill: currentColor;
    font-size: 44px;
    font-weight: 800;
    text-anchor: middle;
  }
  @keyframes spin {
    from {
      transform: rotateX(1440deg);
    }
    40% {
      translate: 0 -80px;
    }
  }
</style>
