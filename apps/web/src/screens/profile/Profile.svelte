<script lang="ts">
  import { getShell } from '../../shell/shell.ts';
  import ListingSwitch from '../../ui/ListingSwitch.svelte';
  import Loading from '../../ui/Loading.svelte';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import NameForm from '../../ui/NameForm.svelte';
  import Page from '../../ui/Page.svelte';
  import Bests from './Bests.svelte';
  import CipherRecord from './CipherRecord.svelte';
  import History from './History.svelte';
  import Leaving from './Leaving.svelte';
  import Nameplate from './Nameplate.svelte';
  import PublicName from './PublicName.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import Rename from './Rename.svelte';

  const { account } = getShell();
  let recognising = $state(account.refresh());
</script>

<Page title="Your profile">
  {#await recognising}
    <Loading />
  {:then}
    {#if account.me && account.name}
      <div class="column">
        <Nameplate name={account.name} />
        <PublicName framed />
        <div class="halves">
          <div class="stack">
            <Bests bests={account.me.bests} />
            <CipherRecord />
          </div>
          <History />
        </div>
        <section class="parchment" aria-labelledby="register">
          <h2 id="register">The register</h2>
          <div class="halves">
            {#if !account.me.isGuest}
              <Rename name={account.me.player.name} />
              <ListingSwitch />
            {/if}
            <RecoveryCode />
            <Leaving name={account.name} />
          </div>
        </section>
      </div>
    {:else}
      <div class="column stranger parchment">
        <h1>Who goes there?</h1>
        <p>Take a name, and your bests, history and streak will be kept here.</p>
        <NameForm action="Enter" />
      </div>
    {/if}
  {:catch error}
    <ErrorNotice {error} retry={() => (recognising = account.refresh())} />
  {/await}
</Page>

<style>
  .column,
  .stack,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
  }
  .column {
    --column-width: 62rem;
    padding-top: 1.5rem;
  }
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: 1.25rem;
    align-items: start;
  }
  section .halves {
    gap: 1.5rem 3rem;
  }
  .stranger {
    --column-width: 30rem;
    gap: 0.75rem;
    margin-block: auto;
  }
</style>
