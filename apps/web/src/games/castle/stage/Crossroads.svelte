<!-- @component A level's map: a doorway for each face of the die, and the hero between them. -->
<script lang="ts">
  import type { CastleEvent, CastleView } from '@drawbridge/contract';
  import Hero from '~icons/game-icons/hooded-figure';
  import { findEvent } from '../events.ts';
  import Chest from './Chest.svelte';
  import Die from './Die.svelte';
  import Doorway from './Doorway.svelte';
  import Torch from './Torch.svelte';

  let { view, events }: { view: CastleView; events: CastleEvent[] } = $props();

  const { paths, level } = $derived(view);
  const chosen = $derived(paths.findIndex(({ id }) => id === view.place));
  const opened = $derived(findEvent(events, 'chest-opened') !== undefined);

  /** How far across the map a doorway stands, in per cent. */
  const xOf = (index: number) =>
    50 + (index - (paths.length - 1) / 2) * Math.min(100 / paths.length, 36);
  const trail = (index: number) => `M50 86Q${xOf(index)} 84 ${xOf(index)} 64`;
</script>

<div class="shade"></div>
<div class="map level-{level}">
  <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <path class="trail" d={paths.map((_, index) => trail(index)).join('')} />
    {#if chosen >= 0}<path class="steps" d={trail(chosen)} />{/if}
  </svg>
  <div class="dais"></div>

  {#each paths.slice(1) as { id }, index (id)}
    <Torch left="{(xOf(index) + xOf(index + 1)) / 2}%" />
  {/each}

  <ol class="plain-list" aria-label="Paths">
    {#each paths as { id, name }, index (id)}
      <li style:left="{xOf(index)}%" aria-current={index === chosen ? 'location' : undefined}>
        <Doorway
          {id}
          {name}
          {level}
          face={index + 1}
          lit={index === chosen}
          dim={chosen >= 0 && index !== chosen}
        />
      </li>
    {/each}
  </ol>

  <div class="centrepiece">
    {#if view.phase === 'chest' || opened}
      <Chest {opened} />
    {:else}
      <Die sides={paths.length} value={chosen >= 0 ? chosen + 1 : undefined} />
    {/if}
  </div>

  <div
    class={['hero', { away: chosen >= 0, westward: chosen >= 0 && xOf(chosen) < 50 }]}
    style:left="{chosen >= 0 ? xOf(chosen) : 50}%"
  >
    <Hero />
  </div>
</div>

<style>
  .shade {
    position: absolute;
    inset: 0;
    background: radial-gradient(75% 120% at 50% 50%, transparent 40%, #0f0c14b3);
  }
  .map {
    --trail: #2a3d4c;
    position: relative;
    width: min(100%, 230cqh);
    height: 100%;
    margin-inline: auto;
  }
  .level-2 {
    --trail: #6e1d18;
  }
  .level-3 {
    --trail: #3f4634;
  }
  .map > svg {
    width: 100%;
    height: 100%;
    fill: none;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .trail {
    stroke: var(--trail);
    stroke-width: 5.5cqh;
  }
  .steps {
    stroke: var(--flame);
    stroke-dasharray: 0 3.5cqh;
    stroke-linecap: round;
    stroke-width: 1.3cqh;
    animation: fade-in 0.4s 0.2s backwards;
  }
  .dais,
  li,
  .centrepiece,
  .hero {
    position: absolute;
    left: 50%;
    display: grid;
    translate: -50%;
  }
  .dais {
    bottom: 6%;
    width: 62cqh;
    height: 16%;
    border-radius: 50%;
    background: radial-gradient(closest-side, #f0b24a40, transparent) var(--trail);
    box-shadow:
      inset 0 0 0 0.6cqh #ffffff1a,
      0 1.5cqh #0007;
  }
  li {
    bottom: 35.5%;
    animation: fade-in 0.4s;
  }
  .centrepiece {
    bottom: 11%;
    margin-left: 9cqh;
  }
  .hero {
    bottom: 12%;
    margin-left: -13cqh;
    color: var(--parchment);
    filter: drop-shadow(0 0 0.5cqh #000) drop-shadow(0 0.5cqh 0.5cqh #000);
    font-size: 24cqh;
    transition: all 0.55s 0.2s ease-in-out;
  }
  .away {
    bottom: 26%;
    margin-left: -7cqh;
    font-size: 20cqh;
    animation: stride 0.14s 0.2s 4;
  }
  .westward {
    margin-left: 7cqh;
  }
  .westward :global(svg) {
    scale: -1 1;
  }
  @keyframes stride {
    50% {
      transform: translateY(-6%) rotate(3deg);
    }
  }
</style>
