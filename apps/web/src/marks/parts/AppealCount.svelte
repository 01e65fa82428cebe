<script lang="ts">
  import { plural } from '../../ui/format.ts';

  let { count }: { count: number } = $props();
</script>

{#if count > 0}<b>{plural(count, 'appeal')}</b>{/if}

<style>
  b {
    display: inline-block;
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--flame);
    color: var(--ink);
    font-size: 0.875rem;
    line-height: 1.4;
    white-space: nowrap;
  }
</style>
