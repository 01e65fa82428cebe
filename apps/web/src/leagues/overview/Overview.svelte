<!-- @component A league's first page: what members and owners both see, which each view arranges. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import { isOn } from '../../races/is-on.ts';
  import { useRaces } from '../../races/list.svelte.ts';
  import RaceList from '../../races/RaceList.svelte';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import ListingSwitch from '../../ui/ListingSwitch.svelte';
  import Loading from '../../ui/Loading.svelte';
  import { leaguesApi } from '../api.ts';
  import Boards from '../boards/Boards.svelte';
  import ConfirmButton from '../ConfirmButton.svelte';
  import Panel from '../Panel.svelte';
  import MemberView from './MemberView.svelte';
  import OwnerView from './OwnerView.svelte';

  let { league, parts }: { league: League; parts: string[] } = $props();

  const { account, router } = getShell();
  const id = untrack(() => league.id);
  const { owned } = $derived(league);

  const list = useRaces(3, id);
  const race = $derived(list.shown.find(isOn));

  async function leave() {
    await leaguesApi.leave(id);
    router.go(links.leagues());
  }
</script>

{#snippet races()}
  {#if owned ?? list.shown.length > 0}
    <Panel title="Races"><RaceList {list} mayHost={owned !== undefined} /></Panel>
  {/if}
{/snippet}

{#snippet boards(hasAssignments: boolean)}<Boards {league} {parts} {hasAssignments} />{/snippet}

{#snippet members()}
  <Panel title="Members">
    <ul class="plain-list">
      {#each league.members as member (member.id)}<li><bdi>{member.name}</bdi></li>{/each}
    </ul>
    <ListingSwitch />
    {#if owned?.ownerId !== account.me?.player.id}
      <ConfirmButton label="Leave" question="Leave this league?" act={leave}>
        You come off its boards and its mark book, and need its code to return. Your marks are kept
        for then.
      </ConfirmButton>
    {/if}
  </Panel>
{/snippet}

<!-- The next step waits for the races, or it would change under a finger. -->
{#if !(list.live.value ?? list.live.failure)}
  <Loading />
{:else if owned}
  <OwnerView {league} {owned} {race} {races} {boards} {members} />
{:else}
  <MemberView {league} {race} {races} {boards} {members} />
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  li {
    padding: 0.1rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
</style>
