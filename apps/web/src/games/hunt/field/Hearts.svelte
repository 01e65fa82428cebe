<script lang="ts">
  let { label, full, of }: { label: string; full: number; of: number } = $props();
</script>

<span role="img" aria-label="{label}: {full} of {of}">
  {#each { length: of }, index (index)}
    <svg viewBox="0 0 24 22" class={{ full: index < full }}>
      <path d="M12 20C-7 8 6-4 12 6C18-4 31 8 12 20z" />
    </svg>
  {/each}
</span>

<style>
  span {
    display: flex;
    gap: 0.15em;
  }
  svg {
    width: 1.25em;
    fill: transparent;
    stroke: #8d839e;
    stroke-linejoin: round;
    stroke-width: 1.5;
    scale: 0.8;
    transition:
      fill 0.3s,
      scale 0.3s var(--spring);
  }
  .full {
    fill: #e5402e;
    stroke: var(--ember);
    scale: 1;
  }
</style>
