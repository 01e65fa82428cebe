<!-- @component The time left until the next day's puzzles. -->
<script lang="ts">
  import { formatWait } from '../ui/format.ts';
  import type { Today } from './today.svelte.ts';

  let { today }: { today: Today } = $props();

  let ticks = $state(0);
  const shown = $derived.by(() => {
    void [ticks, today.current];
    return formatWait(today.leftMs());
  });

  $effect(() => {
    const timer = setInterval(() => (ticks += 1), 1_000);
    return () => clearInterval(timer);
  });
</script>

<b>{shown}</b>

<style>
  b {
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
</style>
