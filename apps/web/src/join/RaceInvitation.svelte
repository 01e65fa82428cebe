<!-- @component A race's invitation: a name, and the player is in. -->
<script lang="ts">
  import type { Nickname } from '@drawbridge/contract';
  import Gate from '~icons/game-icons/medieval-gate';
  import { hasCode } from '../api/api-error.ts';
  import { keepFresh, Live, WATCHED_MS } from '../api/live.svelte.ts';
  import { racesApi } from '../races/api.ts';
  import { hostOf } from '../races/words.ts';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { plural } from '../ui/format.ts';
  import Loading from '../ui/Loading.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import JoinCard from './JoinCard.svelte';
  import NameStep from './NameStep.svelte';

  let { code }: { code: string } = $props();

  const { account, router } = getShell();
  const invitation = new Live(async () => {
    const [read] = await Promise.all([racesApi.invitation(code), account.refresh()]);
    return read;
  });
  void invitation.refresh();

  // A race that is locked, full or over may open at any moment.
  const isShut = $derived(hasCode(invitation.failure, 'race_closed', 'limit_reached'));
  keepFresh(
    () => isShut && invitation.poll(),
    () => (isShut ? WATCHED_MS : undefined),
  );

  $effect(() => {
    if (invitation.value?.id) enter(invitation.value.id);
  });

  function enter(id: string) {
    // Back then leads to where they came from, and not to a spent invitation.
    history.replaceState(null, '', links.races(id));
    router.go(links.races(id));
  }

  const join = async (request: Nickname) =>
    links.races((await racesApi.join({ code, ...request })).id);
</script>

<Page title="Join a race">
  {#if hasCode(invitation.failure, 'not_found', 'race_closed', 'limit_reached')}
    <Notice icon={Gate} title="The gate is shut">
      {invitation.failure.message}
      {#if isShut}This page will notice if that changes.{/if}
      {#snippet actions()}
        <a class="button primary" href={links.join()}>Try another code</a>
        {#if isShut}<a class="button" href={links.recover()}>Played before?</a>{/if}
      {/snippet}
    </Notice>
  {:else if invitation.failure}
    <ErrorNotice error={invitation.failure} retry={() => invitation.refresh()} />
  {:else if invitation.value && !invitation.value.id}
    {const host = $derived(hostOf(invitation.value))}
    {const { name, status, racerCount, inLeague } = $derived(invitation.value)}
    <JoinCard eyebrow="You are summoned to" title={host ? `${host}’s race` : 'A race'}>
      <NameStep {name} settled={inLeague ? 'Join as' : undefined} {join} />
      <p class="muted">
        {#if status !== 'lobby'}
          The race has begun, and you can still join in.
        {:else if racerCount > 0}
          {plural(racerCount, 'racer')} so far.
        {/if}
        Only those in the race will see this name.
      </p>
    </JoinCard>
  {:else}
    <Loading />
  {/if}
</Page>

<style>
  p {
    font-size: 1rem;
    line-height: 1.2;
    text-align: center;
  }
</style>
