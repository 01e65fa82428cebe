<!-- @component A correction in three steps: choose it, see what it would do, and hear what it did. -->
<script lang="ts">
  import type { Assignment, CorrectionEffect, Fix, MarkedQuestion } from '@drawbridge/contract';
  import { onMount } from 'svelte';
  import { hasCode } from '../../api/api-error.ts';
  import ErrorText from '../../leagues/ErrorText.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';
  import Loading from '../../ui/Loading.svelte';
  import { marksApi } from '../api.ts';
  import Dialog from '../parts/Dialog.svelte';
  import KeyedQuestion from '../parts/KeyedQuestion.svelte';
  import ChooseFix from './ChooseFix.svelte';
  import Outcome from './Outcome.svelte';
  import Preview from './Preview.svelte';

  interface Props {
    assignment: Assignment;
    question: MarkedQuestion;
    isDropped: boolean;
    /** Goes straight to this fix's preview. */
    proposed?: Fix;
    refresh: () => Promise<void>;
    onclose: () => void;
  }
  let { assignment, question, isDropped, proposed, refresh, onclose }: Props = $props();

  const opening = new AsyncAction();
  let fix = $state.raw<Fix>();
  let wasCutOff = $state(false);
  let preview = $state.raw<CorrectionEffect>();
  let outcome = $state.raw<CorrectionEffect>();

  async function propose(chosen: Fix) {
    const effect = await marksApi.preview(assignment, { question: question.id, fix: chosen });
    [fix, preview] = [chosen, effect];
  }

  async function apply(chosen: Fix, alsoAssignments: string[], alsoSet: boolean) {
    const correction = { question: question.id, fix: chosen, alsoAssignments, alsoSet };
    outcome = await marksApi.correct(assignment, correction).catch((error: unknown) => {
      wasCutOff ||= hasCode(error, 'unreachable');
      throw error;
    });
    void refresh();
  }

  function jumpTo(chosen: Fix) {
    [fix, preview] = [chosen, undefined];
    void opening.run(() => propose(chosen));
  }

  onMount(() => {
    if (proposed) jumpTo(proposed);
  });
</script>

<Dialog
  title={outcome ? 'Corrected' : preview ? 'Check the correction' : 'Correct a question'}
  {onclose}
>
  {#if outcome}
    <Outcome league={assignment.league.name} {outcome} {wasCutOff} {onclose} />
  {:else}
    <div><KeyedQuestion {question} /></div>
    {#if opening.busy}
      <Loading />
    {:else if preview && fix}
      {const chosen = $derived(fix)}
      <Preview
        league={assignment.league.name}
        {question}
        {fix}
        effect={preview}
        apply={(others, alsoSet) => apply(chosen, others, alsoSet)}
        propose={jumpTo}
        back={() => (preview = undefined)}
      />
    {:else}
      <ChooseFix {question} {isDropped} initial={fix} {propose} {onclose} />
      <ErrorText text={opening.error} />
    {/if}
  {/if}
</Dialog>

<style>
  div {
    margin-bottom: 1rem;
    padding-left: 0.75rem;
    border-left: 3px solid var(--line);
  }
</style>
