<!-- @component The last step of joining a race or a league: a name, or a click if that is settled. -->
<script lang="ts">
  import ErrorText from '../leagues/ErrorText.svelte';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import { AsyncAction } from '../ui/async-action.svelte.ts';
  import NameForm from '../ui/NameForm.svelte';
  import NotYou from './NotYou.svelte';

  interface Props {
    /** The name to offer. */
    name?: string;
    /** If the name cannot be changed here, what its button says before it. */
    settled?: string;
    /** Who is playing in this browser, if not known by that name. */
    current?: string;
    /** Gives the address of what was joined. */
    join: (request: { nickname?: string; secret?: string }) => Promise<string>;
  }
  let { name, settled, current, join }: Props = $props();

  const { account, router } = getShell();
  const action = new AsyncAction();

  async function enter(nickname?: string) {
    const address = await account.withPlayer((secret) => join({ nickname, secret }));
    // Back then leads to where they came from, and not to a spent invitation.
    history.replaceState(null, '', address);
    router.go(address);
  }
</script>

{#if settled}
  <!-- Not focused, or a second Enter on the code would move a seat unread. -->
  <button class="button primary" onclick={() => action.run(enter)}>
    <span>{settled} <bdi>{name}</bdi></span>
  </button>
  <ErrorText text={action.error} />
  {#if !account.me}<a href={links.recover()}>Played before?</a>{/if}
{:else}
  <NameForm action="Join" initial={name} focused submit={enter} />
{/if}
{#if account.me && name}<NotYou name={current ?? name} />{/if}

<style>
  a {
    justify-self: center;
  }
  span {
    overflow-wrap: anywhere;
  }
</style>
