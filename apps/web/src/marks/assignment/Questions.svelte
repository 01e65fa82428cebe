<!-- @component Each question with its key and how it went: where corrections begin. -->
<script lang="ts">
  import type { Fix, MarkedQuestion, Marks } from '@drawbridge/contract';
  import Panel from '../../leagues/Panel.svelte';
  import { wrongAnswersOf } from '../figures.ts';
  import QuestionRow from './QuestionRow.svelte';

  interface Props {
    marks: Marks;
    correct: (question: MarkedQuestion, fix?: Fix) => void;
  }
  let { marks, correct }: Props = $props();

  let isMostMissedFirst = $state(false);

  const wrongAnswers = $derived(wrongAnswersOf(marks.members));
  const missed = ({ answered, right }: MarkedQuestion) => answered && 1 - right / answered;
  const listed = $derived.by(() => {
    const list = marks.questions.map((question, at) => ({ question, number: at + 1 }));
    return isMostMissedFirst ? list.sort((a, b) => missed(b.question) - missed(a.question)) : list;
  });
</script>

<Panel title="Questions">
  {#snippet aside()}
    {#if wrongAnswers.size > 0}
      <label class="tick">
        <input type="checkbox" bind:checked={isMostMissedFirst} /> Most missed first
      </label>
    {/if}
  {/snippet}
  <p class="muted">
    You can fix a key, drop a question, or press a wrong answer to accept it. You see whose marks
    would change first.
  </p>
  <ul class="plain-list">
    {#each listed as { question, number } (question.id)}
      <QuestionRow {question} {number} wrong={wrongAnswers.get(question.id) ?? []} {correct} />
    {/each}
  </ul>
  {#if marks.dropped.length > 0}
    <h3>Dropped, and counted for nobody</h3>
    <ul class="plain-list">
      {#each marks.dropped as question (question.id)}
        <QuestionRow {question} wrong={[]} {correct} />
      {/each}
    </ul>
  {/if}
</Panel>

<style>
  p,
  label {
    font-size: 1rem;
  }
  label {
    gap: 0.4rem;
    align-items: center;
  }
</style>
