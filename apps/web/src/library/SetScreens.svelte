<!-- @component A set's name and tabs, above its editor, its import or its uses. -->
<script lang="ts">
  import type { WrittenQuestion } from '@drawbridge/contract';
  import { keepFresh } from '../api/live.svelte.ts';
  import ErrorText from '../leagues/ErrorText.svelte';
  import Panel from '../leagues/Panel.svelte';
  import FileReading from '../leagues/questions/FileReading.svelte';
  import PreviewList from '../leagues/questions/PreviewList.svelte';
  import Upload from '../leagues/questions/Upload.svelte';
  import RecoveryOffer from '../screens/profile/RecoveryOffer.svelte';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import { AsyncAction } from '../ui/async-action.svelte.ts';
  import { plural } from '../ui/format.ts';
  import Tabs from '../ui/Tabs.svelte';
  import { setsApi } from './api.ts';
  import type { Editor } from './editor/editor.svelte.ts';
  import QuestionList from './editor/QuestionList.svelte';
  import SetSettings from './editor/SetSettings.svelte';
  import Frame from './Frame.svelte';
  import Uses from './uses/Uses.svelte';

  interface Props {
    editor: Editor;
    screen: string;
    writable: boolean;
  }
  let { editor, screen, writable }: Props = $props();

  const SCREENS = { questions: 'Edit', import: 'Import', use: 'Use', play: 'Play' };

  const { announcer, router } = getShell();
  const { id, name, leagues } = $derived(editor.set);
  const tabs = $derived(
    Object.entries(SCREENS)
      .filter(([tab]) => writable || tab !== 'import')
      .map(([tab, title]) => ({
        title,
        href: links.library(id, tab === 'questions' ? undefined : tab),
        current: tab === screen,
      })),
  );
  const pasting = new AsyncAction();
  let pasted = $state('');

  const refresh = () => editor.refresh().catch(console.warn);
  keepFresh(refresh);

  async function bringIn(questions: WrittenQuestion[], replace: boolean) {
    await editor.import(questions, replace);
    pasted = '';
    announcer.say(`The set has ${plural(editor.count, 'question')}. Undo takes the import back.`);
    router.go(links.library(id));
  }
</script>

<!-- Two windows side by side are both visible. -->
<svelte:window onfocus={refresh} />

<Frame title={name}>
  {#snippet lead()}
    {#if leagues.length > 0}
      Edits reach {leagues.map((league) => league.name).join(', ')} at once ·
    {/if}
    <a href={links.library()}>All your sets</a>
  {/snippet}
  <Tabs label="Set" {tabs} />
  <RecoveryOffer />

  {#if screen === 'use'}
    <Uses {editor} {writable} />
  {:else if !writable}
    <Panel title="Questions">
      <p class="muted">The site’s host has turned off the editing of players’ sets.</p>
      <PreviewList
        questions={editor.rows.flatMap(({ saved }) => (saved ? { question: saved } : []))}
      />
    </Panel>
  {:else}
    {#key screen}
      <FileReading
        send={setsApi.upload}
        setMarking={editor.set.marking}
        consequence={editor.count > 0 ? ', and any that the set already has will be updated' : ''}
        option={editor.count > 0 ? `Replace: remove the set’s other questions` : undefined}
        confirm={({ questions }, replace) =>
          bringIn(
            questions.map(({ question }) => question as WrittenQuestion),
            replace,
          )}
      >
        {#snippet children(read)}
          {#if screen === 'import'}
            <Panel title="Import questions" surface="parchment">
              <Upload bind:pasted {read} />
            </Panel>
          {:else}
            <SetSettings {editor} />
            <QuestionList
              {editor}
              onrows={(text) => pasting.run(() => read(new File([text], 'pasted')))}
            />
            <div class="pasting">
              <p role="status">{pasting.busy ? 'The scribe is reading your rows…' : ''}</p>
              <ErrorText text={pasting.error} />
            </div>
          {/if}
        {/snippet}
      </FileReading>
    {/key}
  {/if}
</Frame>

<style>
  .pasting {
    position: sticky;
    bottom: 0;
    background: var(--night);
    text-align: center;
  }
</style>
