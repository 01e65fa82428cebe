<!-- @component All that one member typed, in full. -->
<script lang="ts">
  import type { MarkedQuestion, Marks } from '@drawbridge/contract';
  import Picture from '../../ui/question/Picture.svelte';
  import QuestionText from '../../ui/question/QuestionText.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { attemptOf } from '../words.ts';

  interface Props {
    member: Marks['members'][number];
    questions: MarkedQuestion[];
    onclose: () => void;
  }
  let { member, questions, onclose }: Props = $props();

  const answers = $derived(new Map(member.answers.map((answer) => [answer.question, answer])));
</script>

<Dialog title={member.name} {onclose}>
  {#if member.status === 'not-begun'}
    <p>Has not begun.</p>
  {:else}
    <p>{attemptOf(member)}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ol tabindex="0" aria-label="Answers">
      {#each questions as { id, prompt, picture, alt, answer } (id)}
        {const given = $derived(answers.get(id))}
        <li>
          <p><QuestionText text={prompt} /></p>
          <Picture id={picture} {alt} />
          <p>
            {#if given}
              <b class={{ right: given.right }}>
                {given.right ? '✓' : '✗'}
                <bdi><QuestionText text={given.text} /></bdi>
              </b>
            {:else}
              <i class="muted">Not answered</i>
            {/if}
            {#if !given?.right}
              <span class="muted">· Key: <bdi><QuestionText text={answer} /></bdi></span>
            {/if}
          </p>
        </li>
      {/each}
    </ol>
  {/if}
</Dialog>

<style>
  ol {
    margin-top: 0.6rem;
    padding-left: 2rem;
  }
  li {
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
  b {
    color: var(--bad);
  }
  .right {
    color: var(--good);
  }
</style>
