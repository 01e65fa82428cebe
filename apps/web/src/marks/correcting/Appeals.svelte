<!-- @component The members who said "I was right", and the owner's answer to them. -->
<script lang="ts">
  import type { Fix, MarkedQuestion, Marks } from '@drawbridge/contract';
  import ConfirmButton from '../../leagues/ConfirmButton.svelte';
  import Panel from '../../leagues/Panel.svelte';
  import QuestionText from '../../ui/question/QuestionText.svelte';
  import { marksApi } from '../api.ts';
  import KeyedQuestion from '../parts/KeyedQuestion.svelte';

  interface Props {
    marks: Marks;
    correct: (question: MarkedQuestion, fix: Fix) => void;
    refresh: () => Promise<void>;
  }
  let { marks, correct, refresh }: Props = $props();

  async function turnDown(question: number, text: string) {
    await marksApi.dismiss(marks.assignment, question, text);
    await refresh();
  }
</script>

<Panel title="Appeals" surface="parchment">
  <ul class="plain-list">
    {#each marks.appeals as { question: id, text, names } (`${id} ${text}`)}
      {const at = $derived(marks.questions.findIndex((each) => each.id === id))}
      {const question = $derived(marks.questions[at])}
      {#if question}
        <li>
          <div class="claim">
            <KeyedQuestion {question} number={at + 1} />
            <p>
              {#each names as name, place (place)}{place > 0 ? ', ' : ''}<bdi>{name}</bdi>{/each}
              {names.length === 1 ? 'says' : 'say'} that
              <b>“<bdi><QuestionText {text} /></bdi>”</b> is right.
            </p>
          </div>
          <div class="verdicts">
            <button
              class="button primary"
              aria-label="Accept {text}"
              onclick={() => correct(question, { type: 'accept', text })}
            >
              Accept
            </button>
            <ConfirmButton
              label="Turn down"
              subject={text}
              question="Turn this appeal down?"
              act={() => turnDown(id, text)}
            >
              “<bdi><QuestionText {text} /></bdi>” stays wrong, and no mark changes. You can still
              accept it later, under Questions.
            </ConfirmButton>
          </div>
        </li>
      {/if}
    {/each}
  </ul>
</Panel>

<style>
  li,
  .verdicts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-items: center;
  }
  li {
    padding-block: 0.6rem;
    border-top: 1px solid var(--line);
  }
  .claim {
    flex: 1 18rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
