<script lang="ts">
  import type { Snippet } from 'svelte';
  import GameCard from '../../ui/GameCard.svelte';
  import Seascape from './scene/Seascape.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<GameCard
  game="island"
  pitch="A shipwreck, two keys and a Cyclops. Type or tap your way through."
  {children}
>
  {#snippet scene()}<Seascape />{/snippet}
</GameCard>
