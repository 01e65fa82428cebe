<!-- @component What an owner can do with one member. -->
<script lang="ts">
  import type { League, Member, MemberChange, SeatCode as Code } from '@drawbridge/contract';
  import { getShell } from '../../shell/shell.ts';
  import { leaguesApi } from '../api.ts';
  import ConfirmButton from '../ConfirmButton.svelte';
  import LineForm from '../LineForm.svelte';
  import SeatCode from './SeatCode.svelte';

  interface Props {
    league: League;
    owned: NonNullable<League['owned']>;
    member: Member;
    refresh: () => Promise<void>;
  }
  let { league, owned, member, refresh }: Props = $props();

  const { account } = getShell();
  const { id, name, isOwner } = $derived(member);
  const myId = $derived(account.me?.player.id);
  let seatCode = $state<Code>();

  const change = (wanted: MemberChange) =>
    leaguesApi.changeMember(league.id, id, wanted).then(refresh);
</script>

{#snippet steppingDown()}
  Any unused seat codes stop working.
  {#if owned.set?.keeper === name}The league keeps a copy of their set.{/if}
{/snippet}

<div class="seat">
  <LineForm
    label="Name in the league"
    action="Save"
    initial={name}
    submit={(text) => change({ name: text })}
  />
  {#if id !== myId}
    <div class="actions">
      {#if isOwner}
        <ConfirmButton
          label="Make a member"
          question="Make {name} an ordinary member?"
          quiet
          act={() => change({ isCoOwner: false })}
        >
          They no longer see the answers and the mark book, or manage the league.
          {@render steppingDown()}
        </ConfirmButton>
      {:else}
        <ConfirmButton
          label="Move seat"
          question="Move {name}’s seat?"
          quiet
          act={async () => (seatCode = await leaguesApi.seatCode(league.id, id))}
        >
          For a member who has lost their browser. You get a code that moves their name, marks and
          results in this league to whoever types it. It replaces any earlier code of theirs.
        </ConfirmButton>
        <ConfirmButton
          label="Make co-owner"
          question="Make {name} a co-owner?"
          quiet
          act={() => change({ isCoOwner: true })}
        >
          They see every answer and mark, and can do all that an owner does, except delete the
          league or replace its owner. Their own marks are left out while they are one.
        </ConfirmButton>
      {/if}
      {#if owned.ownerId === myId}
        <ConfirmButton
          label="Hand on"
          question="Hand the league on to {name}?"
          quiet
          act={() => leaguesApi.handOn(league.id, id).then(refresh)}
        >
          They become its owner, and only they can hand it back. You stay as a co-owner.
          {#if owned.set && owned.set.status !== 'copy' && !owned.set.keeper}
            “<bdi>{owned.set.name}</bdi>” stays in your library, and the league gets a copy that no
            longer follows your edits.
          {/if}
        </ConfirmButton>
      {/if}
      <ConfirmButton
        label="Remove"
        subject={name}
        question="Remove {name}?"
        quiet
        act={() => leaguesApi.removeMember(league.id, id).then(refresh)}
      >
        They leave its boards, report and mark book, and cannot join again until you allow it. Their
        marks are kept, and return if they do.
        {#if isOwner}{@render steppingDown()}{/if}
      </ConfirmButton>
    </div>
    {#if seatCode && !isOwner}<SeatCode {name} {...seatCode} />{/if}
  {/if}
</div>

<style>
  .seat {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    margin-block: 0.3rem 0.6rem;
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1.25rem;
  }
</style>
