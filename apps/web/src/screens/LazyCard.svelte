<script lang="ts">
  import { GAMES, type GameId } from '@drawbridge/contract/constants';
  import type { Snippet } from 'svelte';
  import { GAME_UI } from '../games/registry.ts';
  import Loading from '../ui/Loading.svelte';
  import Mishap from '../ui/Mishap.svelte';

  let { game, children }: { game: GameId; children: Snippet } = $props();
</script>

{#await GAME_UI[game].card()}
  <Loading />
{:then { default: Card }}
  <Card {children} />
{:catch}
  <Mishap error="{GAMES[game].title} did not load." retry={() => location.reload()} level={3} />
{/await}
