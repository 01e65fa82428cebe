<!-- @component A question as it was asked, and all that now counts as right. -->
<script lang="ts">
  import type { MarkedQuestion } from '@drawbridge/contract';
  import Picture from '../../ui/question/Picture.svelte';
  import QuestionText from '../../ui/question/QuestionText.svelte';

  let { question, number }: { question: MarkedQuestion; number?: number } = $props();

  const { prompt, picture, alt, answer, accept, formerAnswer } = $derived(question);
</script>

{#snippet text(text: string)}<bdi><QuestionText {text} /></bdi>{/snippet}

<div>
  <p>
    {#if number}<b>{number}.</b>{/if}
    {@render text(prompt)}
  </p>
  <Picture id={picture} {alt} />
  <p class="muted key">
    Key: <b>{@render text(answer)}</b>
    {#if formerAnswer}(was {@render text(formerAnswer)}){/if}
    {#each accept as other, at (at)}{at > 0 ? '; ' : '· also '}{@render text(other)}{/each}
  </p>
</div>

<style>
  div {
    overflow-wrap: anywhere;
  }
  .key {
    font-size: 1rem;
  }
  .key b {
    color: var(--good);
  }
</style>
