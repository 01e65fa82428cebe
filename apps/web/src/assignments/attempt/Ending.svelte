<!-- @component How an attempt ended. The mark is the assignment's, which corrections may have changed. -->
<script lang="ts">
  import type { OwnAssignment, Session } from '@drawbridge/contract';
  import { onMount } from 'svelte';
  import { links } from '../../shell/routes.ts';
  import { takeFocus } from '../../ui/focus.ts';
  import Loading from '../../ui/Loading.svelte';
  import Answers from '../Answers.svelte';
  import Mark from '../Mark.svelte';
  import StartButton from '../StartButton.svelte';
  import { isMarked, progressOf, timingOf } from '../words.ts';

  interface Props {
    assignment: OwnAssignment;
    session: Session<'castle'>;
    refresh: () => Promise<void>;
  }
  let { assignment, session, refresh }: Props = $props();

  const { view, status, quitReason } = $derived(session);
  const { mark, next, league } = $derived(assignment);

  const [title, story] = $derived.by(() => {
    if (status !== 'quit') return [view.title, `${view.story} The coin changes no mark.`];
    if (quitReason === 'gave-up') return ['Handed in'];
    if (quitReason !== 'closed') return ['The gates have closed'];
    if (next === 'carry-on') return ['You have more time'];
    if (assignment.status === 'upcoming') return ['Put off until later', 'Your answers are kept.'];
    return ['The due time has passed', 'What you had answered by then counts.'];
  });

  /** What was read before the end has an older mark. */
  let stale = $state.raw<OwnAssignment>();
  onMount(() => {
    stale = assignment;
    void refresh();
  });
  const isCurrent = $derived(stale !== undefined && stale !== assignment);
</script>

<div class="column">
  <section class="parchment">
    <div>
      <p class="eyebrow"><bdi>{assignment.name}</bdi></p>
      <h2 tabindex="-1" {@attach takeFocus}>{title}</h2>
      {#if story}<p class="muted">{story}</p>{/if}
    </div>
    {#if !isCurrent}
      <Loading />
    {:else}
      {#if isMarked(assignment)}
        <Mark {assignment} />
      {:else}
        <p>{progressOf(assignment)} · {timingOf(assignment)}</p>
      {/if}
      {#if mark.attempts > 1 && view.lesson}
        <p>
          In this attempt, {view.lesson.right} of {view.lesson.of} were marked right as you played.
        </p>
      {/if}
      <div class="actions">
        <a class={['button', { primary: next !== 'carry-on' }]} href={links.leagues(league.id)}>
          Back to the league
        </a>
        <StartButton {assignment} />
      </div>
    {/if}
  </section>
  {#if isCurrent}<Answers {assignment} {refresh} />{/if}
</div>

<style>
  .column,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }
  .column {
    --column-width: 40rem;
    position: relative;
    padding-bottom: 3rem;
  }
  section {
    gap: 0.75rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .muted {
    margin-top: 0.3rem;
    font-size: 1rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
  }
  .actions > :global(*) {
    flex: auto;
  }
</style>
