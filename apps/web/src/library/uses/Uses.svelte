<!-- @component What can be done with a whole set. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Live } from '../../api/live.svelte.ts';
  import { leaguesApi } from '../../leagues/api.ts';
  import Columns from '../../leagues/Columns.svelte';
  import ConfirmButton from '../../leagues/ConfirmButton.svelte';
  import ErrorText from '../../leagues/ErrorText.svelte';
  import Panel from '../../leagues/Panel.svelte';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';
  import { plural } from '../../ui/format.ts';
  import { setsApi } from '../api.ts';
  import type { Editor } from '../editor/editor.svelte.ts';
  import AsAssignment from './AsAssignment.svelte';
  import InLeagues from './InLeagues.svelte';
  import Sharing from './Sharing.svelte';

  let { editor, writable }: { editor: Editor; writable: boolean } = $props();

  const { router } = getShell();
  const { id, name, leagues } = $derived(editor.set);
  const action = new AsyncAction();
  const owned = new Live(async () =>
    Promise.all((await leaguesApi.owned()).map(({ id }) => leaguesApi.read(id))),
  );
  void owned.refresh();

  // Everything here works on what the server has.
  onMount(() => void editor.save());

  async function duplicate() {
    await editor.save();
    router.go(links.library((await setsApi.duplicate(id)).id));
  }

  async function remove() {
    await setsApi.delete(id);
    router.go(links.library());
  }
</script>

{#if editor.unsaved.some((row) => editor.failure ?? !row.edit)}
  <ErrorText text="Some changes are not saved yet, and are left out here. See “Edit”." />
{/if}
<Columns>
  {#snippet first()}
    <AsAssignment {editor} {owned} />
    <InLeagues {editor} {owned} />
  {/snippet}
  {#snippet second()}
    <Sharing {editor} {writable} />
    <Panel title="Copies">
      <p class="muted">
        A download holds the answers, and imports again. With pictures, it comes as a zip.
      </p>
      <div>
        <a class="button" href={setsApi.downloadUrl(id, 'csv')} download>Download CSV</a>
        <a class="button" href={setsApi.downloadUrl(id, 'json')} download>Download JSON</a>
        {#if writable}
          <button class="button" aria-disabled={action.busy} onclick={() => action.run(duplicate)}>
            Duplicate
          </button>
        {/if}
      </div>
      <ErrorText text={action.error} />
      <ConfirmButton label="Delete the set" question="Delete this set?" quiet act={remove}>
        <b><bdi>{name}</bdi></b> goes for good, with its {plural(editor.count, 'question')}, its
        link and your own games of it.
        {#if leagues.length > 0}Each league that asks it keeps a copy, and its answers.{/if}
      </ConfirmButton>
    </Panel>
  {/snippet}
</Columns>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .button {
    flex: auto;
  }
</style>
