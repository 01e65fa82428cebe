<!-- @component What a long or wide sheet needs: a search, an order, and pages of columns. -->
<script lang="ts">
  interface Props {
    noun: string;
    rowCount: number;
    columnCount: number;
    pageSize: number;
    search: string;
    isLowestFirst: boolean;
    page: number;
  }
  let {
    noun,
    rowCount,
    columnCount,
    pageSize,
    search = $bindable(),
    isLowestFirst = $bindable(),
    page = $bindable(),
  }: Props = $props();

  const FEW_ROWS = 10;
  const pages = $derived(Math.ceil(columnCount / pageSize));
</script>

{#if rowCount > FEW_ROWS || search || pages > 1}
  <div>
    <input
      class="field"
      type="search"
      aria-label="Find a member"
      placeholder="Find a member"
      bind:value={search}
    />
    <label class="tick"><input type="checkbox" bind:checked={isLowestFirst} /> Lowest first</label>
    {#if pages > 1}
      <select class="field" aria-label="{noun} on show" bind:value={page}>
        {#each { length: pages }, at (at)}
          <option value={at}>
            {noun}
            {at * pageSize + 1}–{Math.min(columnCount, (at + 1) * pageSize)} of {columnCount}
          </option>
        {/each}
      </select>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    align-items: center;
    font-size: 1rem;
  }
  .field {
    flex: 1 8rem;
    max-width: 16rem;
    min-height: 2.5rem;
    font: inherit;
    color-scheme: light;
  }
  .tick {
    gap: 0.4rem;
    align-items: center;
  }
</style>
