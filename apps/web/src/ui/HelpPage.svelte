<!-- @component The frame of a game's help page. Its children are `<section>`s, each under an `<h2>`. -->
<script lang="ts">
  import {
    DAILY_MODE,
    GAME_IDS,
    GAMES,
    modeInfo,
    type GameId,
  } from '@drawbridge/contract/constants';
  import type { Snippet } from 'svelte';
  import DailyHelp from '../daily/DailyHelp.svelte';
  import { links } from '../shell/routes.ts';
  import Tabs from './Tabs.svelte';
  import TextPage from './TextPage.svelte';

  let { game, tint, children }: { game: GameId; tint?: string; children: Snippet } = $props();

  const tabs = $derived(
    GAME_IDS.map((id) => ({ title: GAMES[id].title, href: links.help(id), current: id === game })),
  );
</script>

<TextPage
  title="How to play {GAMES[game].title}"
  eyebrow="How to play"
  heading={GAMES[game].title}
  {tint}
>
  {#if tabs.length > 1}<Tabs label="Games" {tabs} />{/if}
  {@render children()}
  {#if modeInfo(game, DAILY_MODE)}<DailyHelp {game} />{/if}
  <a class="button primary" href={links.play(game)}>Play now</a>
</TextPage>

<style>
  a {
    justify-self: center;
    min-width: 14rem;
  }
</style>
