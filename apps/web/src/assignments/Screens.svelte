<!-- @component One assignment, kept up to date: its page, or the attempt that the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Seal from '~icons/game-icons/wax-seal';
  import { hasCode } from '../api/api-error.ts';
  import { useLive } from '../api/live.svelte.ts';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Loading from '../ui/Loading.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { assignmentsApi } from './api.ts';
  import AssignmentPage from './AssignmentPage.svelte';
  import Attempt from './attempt/Attempt.svelte';

  let { id, sessionId }: { id: string; sessionId?: string } = $props();

  const { account } = getShell();
  let isPlaying = $state(false);
  const live = useLive(
    async () => {
      if (!account.me) await account.refresh();
      return assignmentsApi.read(untrack(() => id));
    },
    () => isPlaying,
  );
  const refresh = () => live.refresh();
</script>

{#if hasCode(live.failure, 'not_found', 'unauthenticated')}
  <Page title="No such assignment">
    <Notice icon={Seal} title="Members only">
      {account.me
        ? 'Either this assignment has been deleted, or you are not in its league.'
        : 'This browser does not know you. Join the league with its code, or get your name back.'}
      {#snippet actions()}
        {#if account.me}
          <a class="button primary" href={links.leagues()}>Your leagues</a>
        {:else}
          <a class="button primary" href={links.join()}>Enter a code</a>
          <a class="button" href={links.recover()}>Played before?</a>
        {/if}
      {/snippet}
    </Notice>
  </Page>
{:else if !live.value}
  <Page title="Assignment">
    {#if live.failure}<ErrorNotice error={live.failure} retry={refresh} />{:else}<Loading />{/if}
  </Page>
{:else if sessionId}
  <Attempt assignment={live.value} {sessionId} {refresh} onplaying={(now) => (isPlaying = now)} />
{:else}
  <AssignmentPage assignment={live.value} {refresh} />
{/if}
