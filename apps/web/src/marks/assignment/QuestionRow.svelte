<script lang="ts">
  import type { Fix, MarkedQuestion } from '@drawbridge/contract';
  import QuestionText from '../../ui/question/QuestionText.svelte';
  import { formatShare, shareOf, type WrongAnswer } from '../figures.ts';
  import KeyedQuestion from '../parts/KeyedQuestion.svelte';

  interface Props {
    question: MarkedQuestion;
    /** A dropped question has none. */
    number?: number;
    wrong: WrongAnswer[];
    correct: (question: MarkedQuestion, fix?: Fix) => void;
  }
  let { question, number, wrong, correct }: Props = $props();

  const COMMONEST = 5;
  /** Fewer who agree could be chance. */
  const AGREEING = 3;

  let showsAll = $state(false);
  const { right, answered } = $derived(question);
  const share = $derived(shareOf({ right, of: answered }));
  const mostAgreeing = $derived(wrong[0]?.times ?? 0);
</script>

<li style:--right="{100 * (share ?? 0)}%">
  <div class="question">
    <KeyedQuestion {question} {number} />
    {#if wrong.length > 0}
      <div class="wrong" role="group" aria-label="Wrong answers">
        {#each showsAll ? wrong : wrong.slice(0, COMMONEST) as { text, times } (text)}
          <button class="answer" onclick={() => correct(question, { type: 'accept', text })}>
            ✗ <bdi><QuestionText {text} /></bdi>
            {#if times > 1}<small class="muted">({times} members)</small>{/if}
          </button>
        {/each}
        {#if wrong.length > COMMONEST}
          <button class="link-button" onclick={() => (showsAll = !showsAll)}>
            {showsAll ? 'Fewer' : `${wrong.length - COMMONEST} more`}
          </button>
        {/if}
      </div>
    {/if}
    {#if mostAgreeing >= AGREEING && mostAgreeing > right && !question.corrected}
      <p class="doubt">One wrong answer is commoner than the key. Is the key right?</p>
    {/if}
  </div>
  <div class="side">
    {#if number}
      <p class="share">
        {#if answered > 0}
          <b>{formatShare(share)}</b> <span class="muted">· {right} of {answered} right</span>
        {:else}
          <span class="muted">No answers yet</span>
        {/if}
      </p>
      <button
        class="button"
        aria-label="Correct it: question {number}"
        onclick={() => correct(question)}
      >
        Correct it
      </button>
    {:else}
      <button class="button" onclick={() => correct(question, { type: 'restore' })}>Restore</button>
    {/if}
  </div>
</li>

<style>
  li,
  .side,
  .wrong {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.25rem;
    align-items: center;
  }
  li {
    align-items: start;
    padding-block: 0.7rem;
    border-top: 1px solid var(--line);
  }
  .question {
    flex: 100 20rem;
    min-width: 0;
  }
  .side {
    flex: 1 18rem;
    justify-content: end;
  }
  .share {
    flex: 1;
    font-size: 1rem;
  }
  .share::after {
    display: block;
    height: 0.35rem;
    margin-top: 0.2rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--good) var(--right), var(--line) 0);
    content: '';
  }
  .button {
    min-height: 2.5rem;
    font-size: 0.875rem;
  }
  .wrong {
    gap: 0.35rem;
    margin-top: 0.35rem;
    font-size: 1rem;
  }
  .answer {
    min-height: 2rem;
    padding: 0 0.6rem;
    border: 1px solid #ff9a8540;
    border-radius: 0.3rem;
    background: #ff9a851a;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .answer:hover {
    border-color: var(--accent);
  }
  .doubt {
    margin-top: 0.3rem;
    color: var(--accent);
    font-size: 1rem;
  }
</style>
