<!-- @component The player's leagues, and the two ways into another. -->
<script lang="ts">
  import { LIMITS } from '@drawbridge/contract/constants';
  import Shield from '~icons/game-icons/checked-shield';
  import CodeForm from '../join/CodeForm.svelte';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import ListingSwitch from '../ui/ListingSwitch.svelte';
  import Loading from '../ui/Loading.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Page from '../ui/Page.svelte';
  import { leaguesApi } from './api.ts';
  import Columns from './Columns.svelte';
  import { factsOf } from './facts.ts';
  import LineForm from './LineForm.svelte';
  import Panel from './Panel.svelte';

  const { account, router } = getShell();
  let loading = $state(load());

  async function load() {
    await account.refresh();
    return account.me ? (await leaguesApi.mine()).leagues : [];
  }

  async function create(name: string) {
    router.go(links.leagues((await leaguesApi.create(name)).id));
  }
</script>

<Page title="Leagues">
  {#await loading}
    <Loading />
  {:then leagues}
    <div class="column">
      <header>
        <Shield font-size="3.25rem" color="var(--flame)" />
        <h1>Leagues</h1>
        <p class="muted">
          Every leaderboard, among your friends, office or class alone. The castle’s keepers can ask
          your own questions, from <a href={links.library()}>your library</a>.
        </p>
      </header>

      {#if leagues.length > 0}
        <Panel title="Your leagues">
          <ul class="plain-list">
            {#each leagues as league (league.id)}
              <li>
                <a href={links.leagues(league.id)}><bdi>{league.name}</bdi></a>
                <p class="muted">
                  {factsOf(league)}{#if league.nickname !== account.name}&nbsp;· you are <bdi>
                      {league.nickname}
                    </bdi>{/if}
                </p>
              </li>
            {/each}
          </ul>
          <ListingSwitch />
        </Panel>
      {/if}

      <Columns>
        {#snippet first()}
          <Panel title="Join a league" surface="parchment">
            <CodeForm>Type the code from its invitation.</CodeForm>
          </Panel>
        {/snippet}
        {#snippet second()}
          <Panel title="Start a league" surface="parchment">
            {#if account.me}
              <p class="muted">You get a link, a code and a QR code to hand out.</p>
              <LineForm
                label="League name"
                action="Create"
                maxlength={LIMITS.leagueNameLength}
                submit={create}
              />
            {:else}
              <p class="muted">First, what should its members call you?</p>
              <NameForm action="Next" />
            {/if}
          </Panel>
        {/snippet}
      </Columns>
    </div>
  {:catch error}
    <ErrorNotice {error} retry={() => (loading = load())} />
  {/await}
</Page>

<style>
  .column {
    --column-width: 60rem;
    display: grid;
    gap: 1.25rem;
    padding-top: 1.5rem;
  }
  header {
    max-width: 38rem;
    margin-inline: auto;
    text-align: center;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: baseline;
    justify-content: space-between;
    padding-block: 0.5rem;
    border-bottom: 1px solid #ffffff14;
    overflow-wrap: anywhere;
  }
  li a {
    font-size: 1.25rem;
    font-weight: 600;
  }
</style>
