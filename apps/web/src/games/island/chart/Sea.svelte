<svelte:options namespace="svg" />

<script lang="ts">
  import { BLANK_SQUARES } from '@drawbridge/contract/constants';
  import Serpent from '~icons/game-icons/sea-serpent';
  import Whale from '~icons/game-icons/whale-tail';
  import { scatter } from '../../../ui/scenery/scatter.ts';
  import { CELL, centreOf, COASTLINE } from './geometry.ts';

  /** `blur` names a filter. */
  let { blur }: { blur: string } = $props();

  const middle = centreOf('C4');
  const waves = Array.from({ length: 220 }, (_, index) => {
    const x = (index % 11) * 52 - 110 + scatter(index, 1) * 30;
    const y = Math.floor(index / 11) * 38 - 100 + scatter(index, 2) * 20;
    return `M${x} ${y}q3 4 6 0q3 4 6 0`;
  }).join('');

  /** A blank square runs on past the edge of the map, however much of it shows. */
  function blankAt(square: string): string {
    const { x, y } = centreOf(square);
    const [across, down] = [Math.sign(x - middle.x), Math.sign(y - middle.y)];
    const [left, top] = [x - (across * CELL) / 2, y - ((down || 1) * CELL) / 2];
    return `M${left} ${top}h${across * 400}v${down * 400 || CELL}H${left}z`;
  }
</script>

<path d={waves} fill="none" stroke="#7cc4c4" stroke-linecap="round" opacity="0.4" />
<g fill="none" stroke="#6fd0c8" stroke-linejoin="round">
  {#each [46, 28, 12] as width (width)}
    <path d={COASTLINE} stroke-width={width} opacity="0.16" />
  {/each}
</g>
<g color="#7cc4c4" opacity="0.7">
  <Serpent x="4" y="130" width="42" height="42" />
  <Whale x="10" y="400" width="30" height="30" />
</g>
<g fill="#132b38" filter={blur}>
  {#each BLANK_SQUARES as square (square)}
    <path d={blankAt(square)} />
  {/each}
</g>
