<script lang="ts">
  import type { Snippet } from 'svelte';
  import GameCard from '../../ui/GameCard.svelte';
  import Duel from './scene/Duel.svelte';
  import Valley from './scene/Valley.svelte';
  import { PITCH } from './theme.ts';

  let { children }: { children: Snippet } = $props();
</script>

<GameCard game="hunt" pitch={PITCH} {children}>
  {#snippet scene()}<Valley><Duel /></Valley>{/snippet}
</GameCard>
