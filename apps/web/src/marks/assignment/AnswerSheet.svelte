<!-- @component Members by questions, with what each typed. A name opens that member's whole paper. -->
<script lang="ts">
  import type { MarkedQuestion, Marks } from '@drawbridge/contract';
  import QuestionText from '../../ui/question/QuestionText.svelte';
  import { markCell } from '../book/cells.ts';
  import { formatShare, settledShare, shareOf } from '../figures.ts';
  import Sheet from '../parts/Sheet.svelte';
  import type { Cell } from '../parts/sheet.ts';
  import { formatDate } from '../terms/moments.ts';
  import Paper from './Paper.svelte';

  let { marks, correct }: { marks: Marks; correct: (question: MarkedQuestion) => void } = $props();

  const { assignment, members, questions } = $derived(marks);
  const rows = $derived(
    members.map((member) => ({
      id: member.id,
      name: member.name,
      share: settledShare(member, assignment),
      total: markCell(member, assignment).text,
      note: noteOf(member),
      answers: new Map(member.answers.map((answer) => [answer.question, answer])),
    })),
  );

  function noteOf({ right, of, startedAt, finishedAt = startedAt }: Marks['members'][number]) {
    return finishedAt && `${right}/${of} · ${formatDate(finishedAt)}`;
  }

  function cellOf({ answers }: (typeof rows)[number], { id }: MarkedQuestion): Cell {
    const answer = answers.get(id);
    if (!answer) return { text: '–', tone: 'blank' };
    const { right, text } = answer;
    return { text: `${right ? '✓' : '✗'} ${text}`, tone: right ? 'right' : 'wrong' };
  }

  let openId = $state<string>();
  const opened = $derived(members.find(({ id }) => id === openId));
</script>

<Sheet
  caption="Members by questions"
  noun="Questions"
  totalTitle="Mark"
  {rows}
  columns={questions}
  {cellOf}
  open={({ id }) => (openId = id)}
>
  {#snippet heading(question, at)}
    {const { prompt, answer, right, answered } = $derived(question)}
    <button title={prompt} onclick={() => correct(question)}>
      <span class="prompt">{at + 1}. <bdi><QuestionText text={prompt} /></bdi></span>
    </button>
    <small class="key"><bdi><QuestionText text={answer} /></bdi></small>
    {#if answered > 0}<small>{formatShare(shareOf({ right, of: answered }))} right</small>{/if}
  {/snippet}
</Sheet>

{#if opened}<Paper member={opened} {questions} onclose={() => (openId = undefined)} />{/if}

<style>
  button {
    display: block;
    width: 100%;
    color: var(--accent);
    font-size: 0.875rem;
    font-weight: 600;
    text-align: left;
  }
  .prompt {
    display: -webkit-box;
    /* A line with a fraction is taller than the rest. */
    min-height: 3.45em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  small {
    display: block;
    overflow: hidden;
    font-size: 0.875rem;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .key {
    color: var(--good);
  }
  @media (height < 30rem) {
    .prompt {
      min-height: 2.3em;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
</style>
