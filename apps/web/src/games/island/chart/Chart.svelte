<!-- @component The drawn island with its legend. Squares that are not in `map` lie under fog. -->
<script lang="ts">
  import type { IslandSquare, IslandView } from '@drawbridge/contract';
  import {
    ISLAND_COLUMNS,
    ISLAND_MAP,
    ISLAND_ROWS,
    ISLAND_SQUARES,
    MAP_MARKERS,
  } from '@drawbridge/contract/constants';
  import { TERRAIN } from '../pictures.ts';
  import Fog from './Fog.svelte';
  import { CELL, centreOf, COASTLINE, patchOf } from './geometry.ts';
  import Marker from './Marker.svelte';
  import { MARKERS } from './markers.ts';
  import Place from './Place.svelte';
  import Sea from './Sea.svelte';

  let { map, heroAt }: { map: IslandView['map']; heroAt: IslandSquare } = $props();

  const id = $props.id();
  const hero = $derived(centreOf(heroAt));
  const description = $derived(
    map
      .map(({ square, markers }) => {
        const labels = markers.map((marker) => MARKERS[marker].label.toLowerCase());
        return [`${square} ${ISLAND_MAP[square].name}`, ...labels].join(', ');
      })
      .join('. '),
  );
</script>

<figure>
  <svg
    class="map"
    viewBox="-24 22 404 516"
    role="img"
    aria-label="Map. You are at {heroAt}. {description}."
  >
    <filter id="{id}-blur"><feGaussianBlur stdDeviation="4" /></filter>
    <clipPath id="{id}-land"><path d={COASTLINE} /></clipPath>

    <radialGradient id="{id}-fog">
      <stop offset="0.55" stop-color="#b4c6cc" stop-opacity="0.8" />
      <stop offset="1" stop-color="#b4c6cc" stop-opacity="0" />
    </radialGradient>

    <Sea blur="url(#{id}-blur)" />
    <path d={COASTLINE} fill="#f0dca6" />
    <g clip-path="url(#{id}-land)" stroke-linejoin="round">
      <g filter="url(#{id}-blur)">
        {#each ISLAND_SQUARES as square (square)}
          <path d={patchOf(square)} fill={TERRAIN[square].ground} />
        {/each}
      </g>
      <path d={COASTLINE} fill="none" stroke="#f6e7bb" stroke-width="9" />
    </g>
    <path d={COASTLINE} fill="none" stroke="#3b2a14" stroke-width="1.5" stroke-linejoin="round" />

    {#each ISLAND_SQUARES as square (square)}
      <Fog {square} lifted={map.some((seen) => seen.square === square)} paint="url(#{id}-fog)" />
    {/each}
    {#each map as seen (seen.square)}
      <Place {...seen} />
    {/each}

    <g class="hero" style:translate="{hero.x}px {hero.y}px">
      <rect x="-40" y="-39" width="80" height="78" rx="14" />
      <path d="M-30-14c-5-9-10-13-10-20a10 10 0 0 1 20 0c0 7-5 11-10 20z" />
      <circle cx="-30" cy="-34" r="3.5" />
    </g>

    <g class="axes">
      {#each ISLAND_COLUMNS as letter, column (letter)}
        <text x={(column + 0.5) * CELL} y="38">{letter}</text>
      {/each}
      {#each { length: ISLAND_ROWS }, row (row)}
        <text x="-15" y={(row + 0.5) * CELL + 5}>{row + 1}</text>
      {/each}
    </g>
  </svg>

  <figcaption>
    {#each MAP_MARKERS as marker (marker)}
      <span>
        <svg viewBox="-10 -10 20 20" aria-hidden="true"><Marker {marker} /></svg>
        {MARKERS[marker].label}
      </span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
    height: 100%;
  }
  .map {
    width: 100%;
    height: 100%;
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: #14485a;
  }
  .hero {
    fill: var(--wax);
    stroke: #fffbf0;
    stroke-width: 2;
    transition: translate 0.25s;
  }
  .hero rect {
    fill: none;
    stroke-width: 3;
  }
  .hero circle {
    fill: #fffbf0;
    stroke: none;
  }
  .axes {
    fill: #a9d8d6;
    font: 700 12px var(--heading-font);
    text-anchor: middle;
  }
  figcaption {
    display: var(--legend, flex);
    flex-wrap: wrap;
    gap: 0 0.7rem;
    justify-content: center;
    color: var(--muted);
    font-size: 0.9rem;
  }
  span {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }
  span svg {
    width: 1rem;
  }
</style>
