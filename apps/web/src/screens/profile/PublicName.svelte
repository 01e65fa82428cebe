<!-- @component Invites a guest, whose name was made for them, to choose one for the public boards. -->
<script lang="ts">
  import { getShell } from '../../shell/shell.ts';
  import NameForm from '../../ui/NameForm.svelte';

  let { framed = false }: { framed?: boolean } = $props();

  const { account, api } = getShell();
  /** Read once, so that the outcome stays on show. */
  const nickname = account.me?.nickname;
  const id = $props.id();

  async function choose(name: string) {
    await api.rename(name);
    await api.setListing({ unlisted: false });
    await account.refresh();
  }
</script>

{#if nickname}
  <section class={{ parchment: framed }} aria-labelledby={id}>
    <h2 {id}>Choose a public name</h2>
    <p role="status">
      {#if account.me?.isGuest}
        You are a guest, so you are off the public leaderboards. Choosing a name puts you on them,
        with your best results so far, for anyone to see.
      {:else}
        You are now <b><bdi>{account.me?.player.name}</bdi></b>, on the public leaderboards.
      {/if}
    </p>
    {#if account.me?.isGuest}
      <NameForm action="Go public" initial={nickname} submit={choose} />
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    width: min(100%, 34rem);
    margin-inline: auto;
    line-height: 1.25;
  }
  h2 {
    font-size: 1.25rem;
  }
</style>
