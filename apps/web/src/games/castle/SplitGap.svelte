<script lang="ts">
  import type { Gap } from './splits.ts';

  let { gap }: { gap: Gap } = $props();
</script>

<b class={{ ahead: gap.ahead }} title={gap.words} aria-hidden="true">{gap.figure}</b>
<i class="visually-hidden">{gap.words}</i>

<style>
  b {
    color: var(--bad);
    font-family: var(--text-font);
    font-variant-numeric: lining-nums tabular-nums;
    white-space: nowrap;
  }
  .ahead {
    color: var(--good);
  }
</style>
