<!-- @component The two ways for a name to leave this browser. -->
<script lang="ts">
  import type { PlayerLosses } from '@drawbridge/contract';
  import { leaguesApi } from '../../leagues/api.ts';
  import { clearPreferences } from '../../shell/preferences.ts';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import Entry from './Entry.svelte';
  import Losses from './Losses.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';

  let { name }: { name: string } = $props();

  const { api } = getShell();
  const [switching, deleting] = [new AsyncAction(), new AsyncAction()];
  let asking = $state<AsyncAction>();
  let losses = $state.raw<PlayerLosses>();

  const askToDelete = () =>
    deleting.run(async () => {
      losses = await leaguesApi.myLosses();
      asking = deleting;
    });

  async function leave(request: () => Promise<unknown>): Promise<undefined> {
    await request();
    clearPreferences();
    // A fresh page, so that nothing of this player stays in memory.
    location.replace(links.home());
  }
</script>

<Entry
  title="Sharing this computer?"
  about="Sign out, so that the next player can take a name of their own."
  action={switching}
>
  <button class="button" onclick={() => (asking = switching)}>Switch player</button>
</Entry>

<Entry
  title="Leaving for good?"
  about="Remove your name, and all that is stored about you, from this site."
  action={deleting}
>
  <button class="button" onclick={askToDelete}>Delete everything</button>
</Entry>

{#if asking === switching}
  <ConfirmDialog
    title="Do you have a recovery code?"
    confirm="Sign out"
    cancel="Stay"
    onconfirm={() => switching.run(() => leave(api.signOut))}
    onclose={() => (asking = undefined)}
  >
    This browser will forget <b><bdi>{name}</bdi></b>. Without a code, or another browser that is
    signed in, the name and its results are lost to you for good.
  </ConfirmDialog>
{:else if asking === deleting && losses}
  <ConfirmDialog
    title="Delete everything?"
    confirm="Delete"
    cancel="Keep it all"
    onconfirm={() => deleting.run(() => leave(api.deleteMe))}
    onclose={() => (asking = undefined)}
  >
    <b><bdi>{name}</bdi></b> leaves every board, and their games, results, streak and question sets
    are deleted. This cannot be undone.
    <Losses {...losses} />
  </ConfirmDialog>
{/if}
