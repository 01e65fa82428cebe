<!-- @component Gives this set to any of the author's leagues. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import type { Live } from '../../api/live.svelte.ts';
  import Panel from '../../leagues/Panel.svelte';
  import Dialog from '../../marks/parts/Dialog.svelte';
  import GiveForm from '../../marks/terms/GiveForm.svelte';
  import type { Editor } from '../editor/editor.svelte.ts';

  let { editor, owned }: { editor: Editor; owned: Live<League[]> } = $props();

  let isOpen = $state(false);
</script>

<Panel title="Homework or a test" surface="parchment">
  <p class="muted">
    Everyone in a league meets every question, and their marks arrive in its mark book.
  </p>
  {#if editor.count === 0}
    <p>First write a question, under Edit.</p>
  {:else if owned.value?.length}
    <button class="button primary" onclick={() => (isOpen = true)}>Give an assignment</button>
  {:else if owned.value}
    <p>First create a league, below.</p>
  {/if}
</Panel>

{#if isOpen && owned.value}
  <Dialog title="Give an assignment" onclose={() => (isOpen = false)}>
    <GiveForm sets={[{ ...editor.set, questionCount: editor.count }]} leagues={owned.value} />
  </Dialog>
{/if}
