<!-- @component Lets someone on a shared device take an invitation under a name of their own. -->
<script lang="ts">
  import ErrorText from '../leagues/ErrorText.svelte';
  import { clearPreferences } from '../shell/preferences.ts';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import { AsyncAction } from '../ui/async-action.svelte.ts';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';

  let { name }: { name: string } = $props();

  const { account, api } = getShell();
  const action = new AsyncAction();
  let isAsking = $state(false);

  const signOut = () =>
    action.run(async () => {
      await api.signOut();
      clearPreferences();
      // A fresh page, so that nothing of this player stays in memory.
      location.reload();
    });
</script>

<button
  type="button"
  class="link-button"
  onclick={() => (account.me?.hasRecoveryCode ? signOut() : (isAsking = true))}
>
  Not you?
</button>
<ErrorText text={action.error} />

{#if isAsking}
  <ConfirmDialog
    title="Sign out {name}?"
    confirm="Sign out"
    cancel="Stay"
    onconfirm={signOut}
    onclose={() => (isAsking = false)}
  >
    <b><bdi>{name}</bdi></b> has no recovery code. Once this browser forgets them, their name, marks
    and results are lost to them for good. They can make a code on
    <a href={links.page('profile')}>their profile</a> first.
  </ConfirmDialog>
{/if}
