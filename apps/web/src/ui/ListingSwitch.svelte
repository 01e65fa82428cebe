<!-- @component Lets the player keep their name off the public boards. -->
<script lang="ts">
  import { getShell } from '../shell/shell.ts';
  import Switch from './Switch.svelte';

  const { account, api } = getShell();

  async function save(unlisted: boolean) {
    await api.setListing({ unlisted });
    await account.refresh();
  }
</script>

<!-- A guest is off them until they choose a public name. -->
{#if account.me?.isGuest === false}
  <Switch label="Keep my name off the public boards" checked={account.me.unlisted} {save}>
    Your leagues still rank you, and nothing is lost if you change your mind.
  </Switch>
{/if}
