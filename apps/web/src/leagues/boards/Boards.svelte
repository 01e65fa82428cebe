<!-- @component Every board, among the members alone. A league with work of its own tucks the games' away. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { links } from '../../shell/routes.ts';
  import BoardBrowser from '../../ui/leaderboard/BoardBrowser.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Panel from '../Panel.svelte';
  import { chooseBoard } from './choose-board.ts';

  interface Props {
    league: League;
    parts: string[];
    hasAssignments: boolean;
  }
  let { league, parts, hasAssignments }: Props = $props();

  // Plain values, so that the league's refreshing does not send the board back to its first page.
  const id = $derived(league.id);
  const chosen = $derived(chooseBoard(league.questionCount > 0, parts));
  const { game, isOwn, name, title } = $derived(chosen.group);
  const mode = $derived(chosen.mode);
  const among = $derived({ league: id, questions: isOwn ? ('own' as const) : undefined });

  let isUnfolded = $state(false);
  const isTucked = $derived(!isUnfolded && (isOwn || (hasAssignments && parts.length === 0)));
  $effect(() => {
    if (parts.length > 0 && !isOwn) isUnfolded = true;
  });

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

{#snippet unfold()}
  <button class="link-button" onclick={() => (isUnfolded = true)}>Other games’ boards</button>
{/snippet}

{#if isTucked && !isOwn}
  {@render unfold()}
{:else}
  <Panel {title}>
    {#snippet above()}
      {#if !isTucked}<Tabs label="Games" tabs={games} quiet />{/if}
    {/snippet}
    {#snippet aside()}
      {#if modes.length > 1}<Tabs label="Modes" tabs={modes} />{/if}
    {/snippet}
    <div><BoardBrowser {game} {mode} {among} /></div>
    {#if !isOwn}<a class="button" href={links.play(game, mode)}>Play {title}</a>{/if}
    {#if isTucked}{@render unfold()}{/if}
  </Panel>
{/if}
