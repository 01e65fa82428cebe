<svelte:options namespace="svg" />

<script lang="ts">
  import Hero from '~icons/game-icons/swordman';
  import Dragon from '~icons/game-icons/wyvern';

  /** Whether the hero is still standing. */
  let { hero = true }: { hero?: boolean } = $props();
</script>

<g transform="scale(-1 1)"><Dragon x="-250" y="52" width="300" height="300" /></g>
{#if hero}<Hero x="-235" y="218" width="125" height="125" color="var(--parchment)" />{/if}
