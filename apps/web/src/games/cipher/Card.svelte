<script lang="ts">
  import type { Snippet } from 'svelte';
  import GameCard from '../../ui/GameCard.svelte';
  import Study from './scene/Study.svelte';
  import { PITCH } from './theme.ts';

  let { children }: { children: Snippet } = $props();
</script>

<GameCard game="cipher" pitch={PITCH} {children}>
  {#snippet scene()}<Study />{/snippet}
</GameCard>
