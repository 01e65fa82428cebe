<script lang="ts">
  import Menu from './Menu.svelte';
  import Round from './Round.svelte';

  let { mode }: { mode?: string } = $props();
</script>

{#if mode}<Round {mode} />{:else}<Menu />{/if}
