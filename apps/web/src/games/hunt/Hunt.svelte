<script lang="ts">
  import Chase from './Chase.svelte';
  import Menu from './Menu.svelte';

  let { mode }: { mode?: string } = $props();
</script>

{#if mode}<Chase {mode} />{:else}<Menu />{/if}
