<!-- @component The codebreaker's study: shelves of books, candles, and the wheel on her desk. -->
<script lang="ts">
  import Glow from '../../../ui/scenery/Glow.svelte';
  import Panorama from '../../../ui/scenery/Panorama.svelte';
  import { across, scatter } from '../../../ui/scenery/scatter.ts';
  import Wheel from './Wheel.svelte';

  let { letter = 'A' }: { letter?: string } = $props();

  const SHELVES = [105, 220, 335];
  const BINDINGS = ['#1c4252', '#28303f', '#4a2c2e', '#24463f', '#54452a'];
  const CANDLES = [
    { x: -318, top: 252 },
    { x: -356, top: 286 },
    { x: 326, top: 268 },
    { x: -760, top: 276 },
    { x: 742, top: 258 },
  ];

  const books = (binding: number) =>
    SHELVES.flatMap((base) =>
      across(21)
        .filter((x) => Math.floor(scatter(x, base) * (BINDINGS.length + 0.6)) === binding)
        .map((x) => `M${x} ${base}v-${56 + scatter(x, 1 - base) * 36}`),
    ).join('');
  const uprights = across(460, 230)
    .map((x) => `M${x * 2} 0V400`)
    .join('');
</script>

<Panorama sky={['#07111a', '#0b1c28']}>
  {#each BINDINGS as colour, binding (colour)}
    <path d={books(binding)} stroke={colour} stroke-width="18" opacity="0.75" />
  {/each}
  <path
    d={SHELVES.map((y) => `M-2000 ${y + 6}h4000`).join('')}
    stroke="#2c2018"
    stroke-width="12"
  />
  <path d={uprights} stroke="#231912" stroke-width="26" />
  <Glow x={0} y={260} r={520} colour="#5fb8d6" strength={0.55} />
  <Wheel {letter} />
  <rect x="-2000" y="352" width="4000" height="48" fill="#2e1d11" />
  <path d="M-2000 352h4000" stroke="#6a4318" stroke-width="6" />
  {#each CANDLES as { x, top }, index (x)}
    <Glow {x} y={top - 16} r={130} colour="#f0b24a" />
    <path d="M{x} {top}V346" stroke="#f0e0b8" stroke-width="17" />
    <path d="M{x - 16} 346h32" stroke="#c8973c" stroke-width="8" stroke-linecap="round" />
    <path
      class="flame"
      d="M{x} {top - 36}q17 30 0 33q-17-3 0-33"
      style:animation-delay="{-index}s"
    />
  {/each}
  <path d="M396 349v-24l12-8v-9h22v9l12 8v24z" fill="#0a0d14" stroke="#47657a" stroke-width="2" />
  <path d="M419 310q4-84 76-122q-4 62-62 92z" fill="#d9e6ea" />
</Panorama>

<style>
  .flame {
    fill: #ffd98a;
    animation: flicker 2.3s infinite;
  }
</style>
