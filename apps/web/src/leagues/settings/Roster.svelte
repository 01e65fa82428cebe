<!-- @component The members, each of whom opens to be managed, and the removed, who can be let back. -->
<script lang="ts">
  import type { League, Member } from '@drawbridge/contract';
  import { getShell } from '../../shell/shell.ts';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';
  import { leaguesApi } from '../api.ts';
  import ErrorText from '../ErrorText.svelte';
  import Panel from '../Panel.svelte';
  import Seat from './Seat.svelte';

  interface Props {
    league: League;
    owned: NonNullable<League['owned']>;
    refresh: () => Promise<void>;
  }
  let { league, owned, refresh }: Props = $props();

  const { account } = getShell();
  const action = new AsyncAction();
  const byName = new Intl.Collator(undefined, { numeric: true });
  let openId = $state<string>();

  const myId = $derived(account.me?.player.id);
  const rankOf = ({ id, isOwner }: Member) => (id === owned.ownerId ? 0 : isOwner ? 1 : 2);
  const members = $derived(
    [...league.members].sort((a, b) => rankOf(a) - rankOf(b) || byName.compare(a.name, b.name)),
  );
  const notesOn = (member: Member) =>
    [
      member.id === myId && 'you',
      ['owner', 'co-owner'][rankOf(member)],
      owned.listed.includes(member.id) && 'on the public boards',
    ]
      .filter(Boolean)
      .join(' · ');

  const readmit = (id: string) => action.run(() => leaguesApi.readmit(league.id, id).then(refresh));
</script>

<Panel title="Members">
  <p class="muted">
    {members.length > 1
      ? 'Rename someone, make them a co-owner, or move their seat to a new browser.'
      : 'Nobody else has joined yet.'}
  </p>
  <ul class="plain-list">
    {#each members as member (member.id)}
      {const { id, name } = $derived(member)}
      <li>
        <p><bdi>{name}</bdi> <small class="muted">{notesOn(member)}</small></p>
        {#if id !== owned.ownerId || id === myId}
          <button
            class="link-button"
            aria-label="Manage {name}"
            aria-expanded={openId === id}
            onclick={() => (openId = openId === id ? undefined : id)}
          >
            Manage
          </button>
          {#if openId === id}<Seat {league} {owned} {member} {refresh} />{/if}
        {/if}
      </li>
    {/each}
    {#each owned.removed as { id, name } (id)}
      <li class="muted">
        <p><bdi>{name}</bdi> <small>removed</small></p>
        <button class="link-button" aria-label="Allow back {name}" onclick={() => readmit(id)}>
          Allow back
        </button>
      </li>
    {/each}
  </ul>
  <ErrorText text={action.error} />
</Panel>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 1rem;
    align-items: center;
    padding-block: 0.3rem;
    border-top: 1px solid #ffffff14;
  }
  li p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6rem;
    align-items: baseline;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 1rem;
  }
</style>
