<script lang="ts">
  import type { Format } from '../api.ts';

  let { urlOf }: { urlOf: (format: Format) => string } = $props();
</script>

<p>
  <a class="button" href={urlOf('xlsx')} download>Download for Excel</a>
  <a href={urlOf('csv')} download aria-label="Download as CSV">CSV</a>
</p>

<style>
  p {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  a:not(.button) {
    padding: 0.6rem 0.5rem;
  }
</style>
