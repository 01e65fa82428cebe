<!-- @component The castle's panel in an attempt, where a miss has the parchment until it has been read. -->
<script lang="ts">
  import type { Assignment, CastleMiss, CastleMove, Session } from '@drawbridge/contract';
  import Appeal from '../../games/castle/Appeal.svelte';
  import Panel from '../../games/castle/panel/Panel.svelte';
  import KeyButton from '../../ui/KeyButton.svelte';
  import Answer from '../Answer.svelte';
  import { linkTo } from '../links.ts';
  import { heldUntil } from '../words.ts';

  interface Props {
    assignment: Assignment;
    session: Session<'castle'>;
    refusal?: string;
    move: (move: CastleMove) => Promise<boolean>;
  }
  let { assignment, session, refusal, move }: Props = $props();

  const id = $props.id();
  const { view, seq, events } = $derived(session);

  let readSeq = $state<number>();
  const isRead = $derived(readSeq === seq);
  const miss = $derived(isRead ? undefined : view.miss);
  /** The top bar shows the steps, and a verdict must not be stamped on the next question. */
  const shown = $derived({
    ...session,
    events: isRead ? [] : events,
    view: { ...view, trials: [], miss: undefined },
  });
</script>

{#snippet review(missed: CastleMiss)}
  <h3 class="eyebrow">Not this time</h3>
  <Answer {id} given={missed} />
  {#if missed.sealed}<p class="note muted">Answers are {heldUntil(assignment)}.</p>{/if}
  <KeyButton key="Enter" primary focused onpress={() => (readSeq = seq)}>Next</KeyButton>
  {#if missed.appealSeq}<Appeal seq={missed.appealSeq} key="A" describedby={id} />{/if}
{/snippet}

<Panel session={shown} {refusal} {move} isWaiting={miss !== undefined}>
  {#if miss}
    {@render review(miss)}
  {:else if view.question && view.lesson?.isComeback}
    <p class="note again">Back for practice: no mark</p>
  {:else if view.coin}
    <p class="note again">
      That was the last question, and <a href={linkTo(assignment)}>your mark</a> is in. The coin is only
      for fun.
    </p>
  {/if}
</Panel>

<style>
  .note {
    font-size: 1rem;
    line-height: 1.2;
  }
  /* It keeps clear of the verdict. */
  .again {
    margin-right: 4.75rem;
    padding-left: 0.6rem;
    border-left: 3px solid var(--accent);
    font-weight: 600;
  }
</style>
