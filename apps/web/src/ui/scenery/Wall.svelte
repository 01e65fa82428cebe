<svelte:options namespace="svg" />

<!-- @component A battlemented wall in the inherited colour. -->
<script lang="ts">
  let { from, to, top, base }: { from: number; to: number; top: number; base: number } = $props();
</script>

<rect x={from} y={top} width={to - from} height={base - top} fill="currentColor" />
<path d="M{from} {top - 2.5}H{to}" stroke="currentColor" stroke-width="6" stroke-dasharray="7 5" />
