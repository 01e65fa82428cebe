<!-- @component The last command's damage and healing, rising from its positioned parent. -->
<script lang="ts">
  import type { IslandEvent } from '@drawbridge/contract';

  let { events, of }: { events: IslandEvent[]; of: IslandEvent['type'][] } = $props();
</script>

{#each events.filter(({ type }) => of.includes(type)) as event, index (event)}
  <b class={[event.type, { critical: event.critical }]} style:--order={index} aria-hidden="true">
    {event.type === 'healed' ? '+' : '−'}{event.amount}{event.critical ? '!' : ''}
  </b>
{/each}

<style>
  b {
    position: absolute;
    z-index: 1;
    top: 35%;
    left: calc(40% + var(--order) * 2.75rem);
    color: #fff;
    font: 800 1.75rem/1 var(--heading-font);
    -webkit-text-stroke: 0.22em var(--night);
    paint-order: stroke;
    opacity: 0;
    pointer-events: none;
    animation: rise 1.1s calc(var(--order) * 0.2s) ease-out;
  }
  .hurt {
    color: var(--ember);
  }
  .healed {
    color: var(--moss);
  }
  .critical {
    font-size: 2.5rem;
  }
  @keyframes rise {
    0%,
    65% {
      opacity: 1;
    }
    to {
      translate: 0 -2.25rem;
    }
  }
</style>
