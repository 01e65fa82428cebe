<!-- @component Starts or resumes an attempt. Only a press does: no address or reload uses one up. -->
<script lang="ts">
  import type { Assignment } from '@drawbridge/contract';
  import { onDestroy } from 'svelte';
  import ErrorText from '../leagues/ErrorText.svelte';
  import { getShell } from '../shell/shell.ts';
  import { AsyncAction } from '../ui/async-action.svelte.ts';
  import { assignmentsApi } from './api.ts';
  import { linkTo } from './links.ts';
  import { awaitsCoin } from './words.ts';

  let { assignment }: { assignment: Assignment } = $props();

  const LABELS = { start: 'Start', 'carry-on': 'Carry on', 'try-again': 'Try again' };
  const { router } = getShell();
  const action = new AsyncAction();
  const { next } = $derived(assignment);

  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  async function start() {
    const chosen = assignment;
    const session = await assignmentsApi.start(chosen.id);
    if (!hasLeft) router.go(linkTo(chosen, session.id));
  }
</script>

{#if next}
  <button
    class={['button', { primary: next !== 'try-again' }]}
    aria-disabled={action.busy}
    onclick={() => action.run(start)}
  >
    {awaitsCoin(assignment) ? 'Call the coin' : LABELS[next]}
  </button>
{/if}
<ErrorText text={action.error} />
