<!-- @component Every board, among the league's members alone. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { links } from '../../shell/routes.ts';
  import BoardBrowser from '../../ui/leaderboard/BoardBrowser.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Panel from '../Panel.svelte';
  import { chooseBoard } from './choose-board.ts';

  let { league, parts }: { league: League; parts: string[] } = $props();

  // Plain values, so that the league's refreshing does not send the board back to its first page.
  const id = $derived(league.id);
  const chosen = $derived(chooseBoard(league.questionCount > 0, parts));
  const { game, isOwn, name, title } = $derived(chosen.group);
  const mode = $derived(chosen.mode);
  const among = $derived({ league: id, questions: isOwn ? ('own' as const) : undefined });

  const games = $derived(
    chosen.groups.map((group) => ({
      title: group.title,
      href: links.leagues(id, 'boards', group.name),
      current: group.name === name,
    })),
  );
  const modes = $derived(
    chosen.group.modes.map((each) => ({
      title: each.title,
      href: links.leagues(id, 'boards', name, each.id),
      current: each.id === mode,
    })),
  );
</script>

<Panel {title}>
  {#snippet above()}<Tabs label="Games" tabs={games} quiet />{/snippet}
  {#snippet aside()}
    {#if modes.length > 1}<Tabs label="Modes" tabs={modes} />{/if}
  {/snippet}
  <div><BoardBrowser {game} {mode} {among} /></div>
  {#if !isOwn}<a class="button" href={links.play(game, mode)}>Play {title}</a>{/if}
</Panel>
