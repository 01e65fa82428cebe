<!-- @component The member's mark, and which of their attempts it comes from. -->
<script lang="ts">
  import type { Assignment } from '@drawbridge/contract';
  import { plural } from '../ui/format.ts';

  let { assignment }: { assignment: Assignment } = $props();

  const { mark, counts, next } = $derived(assignment);
  const unanswered = $derived(mark.of - mark.answered);
</script>

<div>
  <h2><span class="eyebrow">Your mark</span> {mark.right} of {mark.of}</h2>
  <p class="muted">
    {#if unanswered > 0}{plural(unanswered, 'question')} went unanswered.{/if}
    {#if mark.attempts > 1}
      It comes from the {counts} of your {mark.attempts} attempts.
    {:else if next === 'try-again'}
      {counts === 'first'
        ? 'Another attempt would be only practice.'
        : 'A better attempt would replace it.'}
    {/if}
  </p>
</div>

<style>
  div {
    text-align: center;
  }
  h2 {
    font: 700 clamp(2.25rem, 8vw, 3rem) / 1.1 var(--text-font);
    font-variant-numeric: lining-nums;
    word-spacing: 0.12em;
  }
  span {
    display: block;
  }
  p {
    font-size: 1rem;
    line-height: 1.25;
  }
</style>
