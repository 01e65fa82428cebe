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
  import Page from './Page.svelte';
  import Tabs from './Tabs.svelte';

  let { game, tint, children }: { game: GameId; tint?: string; children: Snippet } = $props();

  const tabs = $derived(
    GAME_IDS.map((id) => ({ title: GAMES[id].title, href: links.help(id), current: id === game })),
  );
</script>

<Page title="How to play {GAMES[game].title}" {tint}>
  <article class="column">
    <header>
      <p class="eyebrow">How to play</p>
      <h1>{GAMES[game].title}</h1>
    </header>
    {#if tabs.length > 1}<Tabs label="Games" {tabs} />{/if}
    {@render children()}
    {#if modeInfo(game, DAILY_MODE)}<DailyHelp {game} />{/if}
    <a class="button primary" href={links.play(game)}>Play now</a>
  </article>
</Page>

<style>
  article {
    --column-width: 48rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2rem;
    padding-top: 2rem;
  }
  header {
    text-align: center;
  }
  article > :global(section) {
    display: grid;
    gap: 0.75rem;
  }
  article :global(h2) {
    color: var(--accent);
  }
  a {
    justify-self: center;
    min-width: 14rem;
  }
</style>
