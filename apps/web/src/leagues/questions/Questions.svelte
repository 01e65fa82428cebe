<script lang="ts">
  import type { League, UploadPreview } from '@drawbridge/contract';
  import { Live } from '../../api/live.svelte.ts';
  import { setsApi } from '../../library/api.ts';
  import { getShell } from '../../shell/shell.ts';
  import { leaguesApi } from '../api.ts';
  import Columns from '../Columns.svelte';
  import Panel from '../Panel.svelte';
  import FileReading from './FileReading.svelte';
  import OurCastle from './OurCastle.svelte';
  import SetPicker from './SetPicker.svelte';
  import Upload from './Upload.svelte';

  let { league, refresh }: { league: League; refresh: () => Promise<void> } = $props();

  const AFRESH = 'Start afresh: empty the castle’s board and report, and end its games in play';

  const { announcer } = getShell();
  const { id, questionCount, owned } = $derived(league);
  const library = new Live(setsApi.mine);
  void library.refresh();
  let pasted = $state('');

  const consequence = $derived(
    (questionCount > 0 ? `, in place of the present ${questionCount}` : '') +
      (owned?.set?.status === 'library'
        ? `. “${owned.set.name}” stays as it is in the library`
        : ''),
  );

  async function refreshBoth() {
    await Promise.all([refresh(), library.refresh()]);
  }

  async function confirm(preview: UploadPreview, afresh: boolean) {
    await leaguesApi.confirm(id, { upload: preview.id, afresh, skipInvalid: true });
    await refreshBoth();
    pasted = '';
    announcer.say('The castle is ready.');
  }
</script>

<FileReading
  send={(file, choice) => leaguesApi.upload(id, file, choice)}
  {consequence}
  option={questionCount > 0 ? AFRESH : undefined}
  {confirm}
>
  {#snippet children(read)}
    <Columns>
      {#snippet first()}
        <OurCastle {league} refresh={refreshBoth} />
        <SetPicker {league} {library} refresh={refreshBoth} />
      {/snippet}

      {#snippet second()}
        <Panel title="Upload questions" surface="parchment">
          {#if library.value?.writable === false}
            <p>The site’s host has turned off players’ own questions.</p>
          {:else}
            <Upload bind:pasted {read} />
          {/if}
        </Panel>
      {/snippet}
    </Columns>
  {/snippet}
</FileReading>
