<!-- @component A question with what the member said and, unless it is held back, the right answer. -->
<script lang="ts">
  import type { CastleMiss } from '@drawbridge/contract';
  import Picture from '../ui/question/Picture.svelte';
  import QuestionText from '../ui/question/QuestionText.svelte';

  interface Props {
    /** For the question's text. */
    id: string;
    given: Omit<CastleMiss, 'kind'>;
    right?: boolean;
  }
  let { id, given, right = false }: Props = $props();

  const { prompt, typed, answer, explanation } = $derived(given);
</script>

<div>
  <p {id} class="asked"><QuestionText text={prompt} /></p>
  <Picture id={given.picture} alt={given.alt} />
  <p class="muted">
    You said <bdi class={right ? 'right' : 'wrong'}><QuestionText text={typed} /></bdi>.
  </p>
  {#if answer !== undefined && answer !== typed}
    <p>The answer: <bdi class="right"><QuestionText text={answer} /></bdi></p>
  {/if}
  {#if explanation}<p class="why"><bdi><QuestionText text={explanation} /></bdi></p>{/if}
  <Picture id={given.explanationPicture} alt={given.explanationAlt} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .asked {
    font-weight: 600;
  }
  .right {
    color: var(--good);
    font-weight: 700;
  }
  .wrong {
    color: var(--bad);
  }
  .why {
    font-style: italic;
  }
</style>
