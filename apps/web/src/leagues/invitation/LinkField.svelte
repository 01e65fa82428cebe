<!-- @component A link, and a button that copies it. -->
<script lang="ts">
  import { copyField } from '../../ui/clipboard.ts';

  let { label, link }: { label: string; link: string } = $props();

  let field = $state<HTMLInputElement>();
  let outcome = $state('');

  async function copy() {
    outcome = field && (await copyField(field)) ? 'Copied.' : 'Copy the selected link.';
  }
</script>

<div>
  <input bind:this={field} class="field" aria-label={label} readonly value={link} />
  <button class="button primary" onclick={copy}>Copy</button>
  <p role="status">{outcome}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 0.6rem;
  }
  .field {
    font-size: 1rem;
    text-overflow: ellipsis;
  }
</style>
