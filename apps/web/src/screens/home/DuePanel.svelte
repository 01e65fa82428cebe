<!-- @component The player's assignments. Their code loads only for someone who has any. -->
<script lang="ts">
  import { getShell } from '../../shell/shell.ts';

  const { account, api } = getShell();
  const player = $derived(account.me?.player.id);

  async function load() {
    const { assignments } = await api.assignments();
    if (assignments.length === 0) return;
    return { assignments, Due: (await import('../../assignments/Due.svelte')).default };
  }
</script>

{#await player && load().catch(console.warn) then loaded}
  {#if loaded}<loaded.Due assignments={loaded.assignments} />{/if}
{/await}
