<script lang="ts">
  let { rows }: { rows: { keys: string[]; does: string }[] } = $props();
</script>

<dl class="slab">
  {#each rows as { keys, does } (does)}
    <dt>
      {#each keys as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{does}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.6rem 1rem;
    align-items: baseline;
    line-height: 1.2;
  }
  dt {
    display: flex;
    gap: 0.25rem;
    color: var(--accent);
  }
</style>
