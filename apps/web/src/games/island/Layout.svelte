<script lang="ts" module>
  export type Panel = 'story' | 'map' | 'inventory';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepFocus } from '../../ui/focus.ts';

  type Part = 'chart' | 'scene' | 'hero' | 'pack' | 'log' | 'actions' | 'field';
  let { panel = $bindable(), ...parts }: { panel: Panel } & Record<Part, Snippet> = $props();
</script>

<div class={['layout', `showing-${panel}`]}>
  <div class="chart">
    {@render parts.chart()}
    <button
      aria-label="Enlarge the map"
      aria-pressed={panel === 'map'}
      onmousedown={keepFocus}
      onclick={() => (panel = panel === 'map' ? 'story' : 'map')}
    ></button>
  </div>
  <div class="scene">{@render parts.scene()}</div>
  <div class="hero">{@render parts.hero()}</div>
  <div class="log">{@render parts.log()}</div>
  <div class="actions">{@render parts.actions()}</div>
  <div class="field-row">{@render parts.field()}</div>
  <div class="pack">{@render parts.pack()}</div>
</div>

<style>
  .layout {
    --scene-height: clamp(7.25rem, 19vh, 16rem);
    display: grid;
    grid-template:
      'chart scene' var(--scene-height)
      'hero hero' auto
      'log log' minmax(4rem, 1fr)
      'actions actions' auto
      'field field' auto / calc(var(--scene-height) * 0.783) minmax(0, 1fr);
    gap: 0.4rem;
    width: min(100%, 90rem);
    height: calc(var(--visible-height) - var(--bar-height));
    margin-inline: auto;
    padding: 0.4rem 0.5rem 0.6rem;
  }
  .layout > * {
    min-height: 0;
  }
  .chart {
    position: relative;
    grid-area: chart;
  }
  .chart button {
    position: absolute;
    inset: 0;
  }
  .scene {
    grid-area: scene;
  }
  .hero {
    grid-area: hero;
  }
  .log,
  .pack {
    grid-area: log;
  }
  .actions {
    display: grid;
    grid-area: actions;
    gap: 0.35rem;
  }
  .field-row {
    grid-area: field;
  }

  @media (width < 60rem) {
    .layout:not(.showing-map) .chart {
      --legend: none;
    }
    .showing-map .chart {
      grid-area: 1 / 1 / 4 / 3;
    }
    .showing-map :is(.scene, .hero),
    .layout:not(.showing-story) .log,
    .layout:not(.showing-inventory) .pack {
      display: none;
    }
    /* Above a phone's keyboard, only the story, the hero and the field fit. */
    :global(.cramped) .layout {
      --scene-height: 0rem;
    }
    :global(.cramped) :is(.scene, .layout:not(.showing-map) .chart),
    :global(.cramped) .layout:has(.field-row :global(:focus)) .actions {
      display: none;
    }
  }

  @media (width >= 60rem) {
    .layout {
      grid-template:
        'chart log scene' clamp(14rem, 40vh, 21rem)
        'chart log hero' auto
        'chart log pack' minmax(0, 1fr)
        'chart actions pack' auto
        'chart field pack' auto / minmax(0, 10fr) minmax(0, 13fr) minmax(16rem, 7fr);
      gap: 0.6rem 1.25rem;
      max-height: 56rem;
      margin: auto;
      padding: 1rem 1.5rem 1.25rem;
    }
    .pack {
      grid-area: pack;
    }
    .chart button {
      display: none;
    }
  }
</style>
