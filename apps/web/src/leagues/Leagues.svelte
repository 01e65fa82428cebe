<!-- @component Every screen under /leagues. -->
<script lang="ts">
  import Hub from './Hub.svelte';
  import League from './League.svelte';

  let { parts }: { parts: string[] } = $props();

  const id = $derived(parts[0]);
</script>

{#if id}
  {#key id}<League {id} parts={parts.slice(1)} />{/key}
{:else}
  <Hub />
{/if}
