<!-- @component The invitation that a league's code or a seat code stands for. -->
<script lang="ts">
  import Seal from '~icons/game-icons/wax-seal';
  import type { Nickname } from '@drawbridge/contract';
  import { hasCode } from '../api/api-error.ts';
  import JoinCard from '../join/JoinCard.svelte';
  import NameStep from '../join/NameStep.svelte';
  import NotYou from '../join/NotYou.svelte';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { plural } from '../ui/format.ts';
  import Loading from '../ui/Loading.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { leaguesApi } from './api.ts';

  let { code }: { code: string } = $props();

  const { account, api } = getShell();
  let unlist = $state(false);
  let loading = $state(load());

  async function load() {
    await account.refresh();
    const invitation = await leaguesApi.invitation(code);
    const { me } = account;
    const offersUnlisting = invitation.unlistsNewcomers && !invitation.id && me?.unlisted === false;
    // A pupil who took a name on her way here is a newcomer too, until she has a result.
    unlist = offersUnlisting && me.bests.length === 0;
    return { ...invitation, offersUnlisting };
  }

  async function join(request: Nickname) {
    if (unlist) await api.setListing({ unlisted: true });
    return links.leagues((await leaguesApi.join({ code, ...request })).id);
  }

  const withMarks = (marks: number) =>
    marks > 0 ? `, with work on ${plural(marks, 'assignment')}` : '';
</script>

<Page title="Join a league">
  {#await loading}
    <Loading />
  {:then { id, name, nickname, seat, offersUnlisting }}
    <JoinCard eyebrow={(id ?? seat) ? 'Welcome back to' : 'You are summoned to'} title={name}>
      {#if seat}
        <p>
          This code brings <b><bdi>{nickname}</bdi></b>’s seat to this browser{withMarks(
            seat.marks,
          )}.
          {#if account.me && !seat.merges}It goes to <bdi>{account.name}</bdi>, who is playing here.{/if}
        </p>
        {#if seat.merges}
          <p class="warning">
            <b>Only go on if both are you.</b>
            <bdi>{seat.merges.name}</bdi> is playing here, and has a place in this league too{withMarks(
              seat.merges.marks,
            )}. The two become one for good, and where both began an assignment, the earlier attempt
            is the first, even if it is unfinished.
          </p>
        {/if}
      {/if}
      {#if offersUnlisting}
        <label>
          <input type="checkbox" bind:checked={unlist} /> Keep my name off the public boards
        </label>
      {/if}
      <NameStep
        name={nickname}
        settled={(id ?? seat) && 'Carry on as'}
        current={seat && (seat.merges?.name ?? account.name)}
        {join}
      />
      {#if !id && !seat}
        <p class="muted">
          Only the league sees this name. Members see your times, and its owners your answers to its
          questions.
          {#if !account.me}Been in it before? Ask its owner for a seat code.{/if}
        </p>
      {/if}
    </JoinCard>
  {:catch error}
    {#if hasCode(error, 'not_found', 'league_closed', 'limit_reached')}
      <Notice icon={Seal} title="The gate stays shut">
        {error.message}
        {#snippet actions()}
          <a class="button primary" href={links.join()}>Try another code</a>
          {#if !account.name}
            <a class="button" href={links.recover()}>Played before?</a>
          {:else if error.code !== 'not_found'}
            <NotYou name={account.name} />
          {/if}
        {/snippet}
      </Notice>
    {:else}
      <ErrorNotice {error} retry={() => (loading = load())} />
    {/if}
  {/await}
</Page>

<style>
  label {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 2.75rem;
  }
  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--wax);
  }
  p {
    line-height: 1.25;
  }
  .warning {
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
  }
  .muted {
    font-size: 1rem;
    text-align: center;
  }
</style>
