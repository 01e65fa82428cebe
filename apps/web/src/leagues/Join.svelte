<!-- @component An invitation: a name and one click, and the game begins. -->
<script lang="ts">
  import Seal from '~icons/game-icons/wax-seal';
  import { hasCode } from '../api/api-error.ts';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import Loading from '../ui/Loading.svelte';
  import Mishap from '../ui/Mishap.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import CastleByNight from '../ui/scenery/CastleByNight.svelte';
  import { leaguesApi } from './api.ts';
  import { Errand } from '../ui/errand.svelte.ts';
  import Fault from './Fault.svelte';

  let { code }: { code: string } = $props();

  const { account, router } = getShell();
  const errand = new Errand();
  let loading = $state(load());

  async function load() {
    const [invitation] = await Promise.all([leaguesApi.invitation(plainCode()), account.refresh()]);
    return { ...invitation, isNewcomer: !account.me };
  }

  /** A typed address may hold spaces, and the server would read the digits of their escapes. */
  function plainCode() {
    return code.replace(/%[\da-f]{2}/gi, '');
  }

  const join = () =>
    errand.run(async () => {
      const { id } = await leaguesApi.join(plainCode());
      const { questionCount } = await leaguesApi.read(id);
      // Back then leads to the league, and not to a spent invitation.
      history.replaceState(null, '', links.leagues(id));
      router.go(questionCount > 0 ? links.leagues(id, 'play') : links.play('castle'));
    });
</script>

<Page title="Join a league">
  {#await loading}
    <Loading />
  {:then { name, unlistsNewcomers, isNewcomer }}
    <div class="scene"><CastleByNight /></div>
    <section class="column parchment">
      <header>
        <p class="eyebrow">You are summoned to</p>
        <h1><bdi>{name}</bdi></h1>
      </header>
      {#if account.me && (!isNewcomer || errand.fault)}
        <button class="button primary" onclick={join}>
          <span>Join as <bdi>{account.me.player.name}</bdi></span>
        </button>
      {:else}
        <NameForm action="Join" invitation={plainCode()} onnamed={join} />
      {/if}
      <Fault text={errand.fault} />
      <p class="muted">
        Members will see your name and times, and the owner your answers to the league’s questions.
        {#if isNewcomer && unlistsNewcomers}Your name stays off the public boards.{/if}
      </p>
    </section>
  {:catch error}
    {#if hasCode(error, 'not_found', 'league_closed', 'limit_reached')}
      <Notice icon={Seal} title="The gate stays shut">
        {error.message}
        {#snippet actions()}
          <a class="button primary" href={links.leagues()}>Try another code</a>
        {/snippet}
      </Notice>
    {:else}
      <Mishap {error} retry={() => (loading = load())} />
    {/if}
  {/await}
</Page>

<style>
  .scene {
    position: relative;
    height: clamp(9rem, 40vh, 24rem);
    overflow: hidden;
    mask: linear-gradient(#000 80%, transparent);
  }
  section {
    --column-width: 30rem;
    position: relative;
    display: grid;
    gap: 0.75rem;
    margin-top: -2rem;
  }
  header {
    overflow-wrap: anywhere;
    text-align: center;
  }
  h1 {
    font-size: clamp(1.5rem, 5vw, 2.25rem);
  }
  .muted {
    font-size: 1rem;
    line-height: 1.2;
  }
</style>
