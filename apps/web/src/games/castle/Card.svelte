<script lang="ts">
  import type { Snippet } from 'svelte';
  import GameCard from '../../ui/GameCard.svelte';
  import CastleByNight from '../../ui/scenery/CastleByNight.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<GameCard
  game="castle"
  pitch="Four levels of dice and riddles, then a dragon with a coin."
  {children}
>
  {#snippet scene()}<CastleByNight />{/snippet}
</GameCard>
