<!-- @component Stands in for a screen whose player has gone, so that it cannot act as the next. -->
<script lang="ts">
  import Hero from '~icons/game-icons/cowled';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import NameForm from '../ui/NameForm.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';

  const { account, router } = getShell();
  const { route } = router;
  const carryOn = () => (account.changedElsewhere = false);

  $effect(() => {
    // An invitation asks for a name itself, and makes no public one.
    if (router.route !== route || (route.name === 'join' && !account.me)) carryOn();
  });
</script>

<Page title={account.me ? 'Another player' : 'Signed out'}>
  {#if account.me}
    <Notice icon={Hero} title="The guard has changed">
      <span role="alert">
        This browser is now signed in as <b><bdi>{account.name}</bdi></b>. This tab had not heard,
        and has done nothing in their name.
      </span>
      {#snippet actions()}
        <button class="button primary" onclick={carryOn}>Carry on</button>
        <a class="button" href={links.home()}>Back to the gate</a>
      {/snippet}
    </Notice>
  {:else}
    <div class="column parchment">
      <h1>Who goes there?</h1>
      <p role="alert">The player who was here has signed out, or been deleted.</p>
      <NameForm action="Carry on" />
    </div>
  {/if}
</Page>

<style>
  div {
    --column-width: 30rem;
    display: grid;
    gap: 0.75rem;
    margin-top: 2rem;
  }
  h1 {
    font-size: clamp(1.5rem, 5vw, 2.25rem);
  }
</style>
