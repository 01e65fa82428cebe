<!-- @component One league, kept up to date, and whichever of its screens the address names. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Seal from '~icons/game-icons/wax-seal';
  import { hasCode } from '../api/api-error.ts';
  import { useLive } from '../api/live.svelte.ts';
  import { CASTLE_MODES } from '../games/castle/modes.ts';
  import NotFound from '../screens/NotFound.svelte';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import LazyPage from '../ui/LazyPage.svelte';
  import Loading from '../ui/Loading.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { leaguesApi } from './api.ts';

  let { id, parts }: { id: string; parts: string[] } = $props();

  const castle = () => import('../games/castle/Castle.svelte');
  const hall = () => import('./Hall.svelte');

  const OWNERS_SCREENS = ['marks', 'give', 'questions', 'report', 'settings'];

  const [screen = 'boards', ...rest] = $derived(parts);
  const mode = $derived(CASTLE_MODES.find((each) => each.id === (rest[0] ?? 'classic'))?.id);
  const isPlaying = $derived(screen === 'play');

  const { account } = getShell();
  const live = useLive(
    async () => {
      if (!account.me) await account.refresh();
      return leaguesApi.read(untrack(() => id));
    },
    () => isPlaying,
  );
  const league = $derived(live.value);
  const refresh = () => live.refresh();

  /** A game goes missing when its player is removed or the league is reset. A read tells which. */
  let missingGame = $state<'checking' | 'reset'>();
  function ongone() {
    missingGame = 'checking';
    void refresh().then(() => (missingGame = 'reset'));
  }
  $effect(() => {
    if (!isPlaying) missingGame = undefined;
  });
</script>

{#if hasCode(live.failure, 'not_found')}
  <Page title="No such league">
    <Notice icon={Seal} title="Members only">
      {league
        ? 'You are no longer in this league: its owner has removed you, or deleted it.'
        : 'Either this league is no more, or you are not in it.'}
      To join one, ask its owner for the code.
      {#snippet actions()}
        <a class="button primary" href={links.leagues()}>Your leagues</a>
      {/snippet}
    </Notice>
  </Page>
{:else if !league || missingGame === 'checking'}
  <Page title="League">
    {#if live.failure}<ErrorNotice error={live.failure} retry={refresh} />{:else}<Loading />{/if}
  </Page>
{:else if isPlaying && missingGame}
  <Page title={league.name}>
    <Notice icon={Seal} title="A fresh start">
      The owner has reset this league’s castle, which ends every game under way.
      {#snippet actions()}
        <button class="button primary" onclick={() => (missingGame = undefined)}>Play again</button>
        <a class="button" href={links.leagues(id)}>Back to the league</a>
      {/snippet}
    </Notice>
  </Page>
{:else if isPlaying && mode}
  {#key mode}<LazyPage load={castle} props={{ mode, league: league.id, ongone }} />{/key}
{:else if screen === 'projector'}
  <!-- Someone may have kept this address, from before races took the screen's place. -->
  <LazyPage load={hall} props={{ league, screen: 'boards', parts: [], refresh }} />
{:else if screen === 'boards' || (league.owned && OWNERS_SCREENS.includes(screen))}
  <LazyPage load={hall} props={{ league, screen, parts: rest, refresh }} />
{:else}
  <NotFound />
{/if}
