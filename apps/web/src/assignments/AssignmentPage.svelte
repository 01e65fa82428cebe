<script lang="ts">
  import type { OwnAssignment } from '@drawbridge/contract';
  import Scroll from '~icons/game-icons/scroll-quill';
  import { formatMoment } from '../marks/terms/moments.ts';
  import { links } from '../shell/routes.ts';
  import Page from '../ui/Page.svelte';
  import Answers from './Answers.svelte';
  import Mark from './Mark.svelte';
  import StartButton from './StartButton.svelte';
  import { attemptsOf, heldUntil, isMarked, progressOf } from './words.ts';

  let { assignment, refresh }: { assignment: OwnAssignment; refresh: () => Promise<void> } =
    $props();

  const { name, league, status, opensAt, dueAt, mark, next, credits } = $derived(assignment);
</script>

{#snippet term(name: string, value: string | number)}
  <dt class="eyebrow">{name}</dt>
  <dd>{value}</dd>
{/snippet}

<Page title={name}>
  <div class="column">
    <header>
      <Scroll font-size="3.25rem" color="var(--flame)" />
      <div>
        <h1><bdi>{name}</bdi></h1>
        <p class="muted">
          An assignment in <a href={links.leagues(league.id)}><bdi>{league.name}</bdi></a>
        </p>
      </div>
    </header>

    <section class="parchment">
      {#if isMarked(assignment)}
        <Mark {assignment} />
      {:else if mark.status === 'begun'}
        <h2>{progressOf(assignment)}</h2>
        <p>Your answers so far are saved.</p>
      {:else if status === 'open' || next}
        <h2>The castle awaits</h2>
        <p>
          Your mark is how many you get right at first asking. Take your time: you can leave, and
          carry on later.
        </p>
      {:else if status === 'upcoming'}
        <h2>Not open yet</h2>
      {:else}
        <h2>This assignment has closed</h2>
        <p>You did not begin it. The league’s owner can give more time.</p>
      {/if}

      <dl>
        {@render term('Questions', assignment.questionCount)}
        {#if opensAt}
          {@render term(status === 'upcoming' ? 'Opens' : 'Opened', formatMoment(opensAt))}
        {/if}
        {@render term('Due', dueAt ? formatMoment(dueAt) : 'No due time')}
        {@render term('Attempts', attemptsOf(assignment))}
        {#if assignment.holdsAnswers && status !== 'closed'}
          {@render term('Answers', `They are ${heldUntil(assignment)}`)}
        {/if}
      </dl>

      <StartButton {assignment} />
      {#if assignment.isOwner}
        <p class="muted">
          As an owner you can try it at any time, and stay out of
          <a href={links.leagues(league.id, 'marks', assignment.id)}>its marks</a>.
        </p>
      {/if}
    </section>

    <Answers {assignment} {refresh} />
    {#if credits.length > 0}<p class="credits muted">Questions from: {credits.join('; ')}</p>{/if}
  </div>
</Page>

<style>
  .column,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    line-height: 1.25;
  }
  .column {
    --column-width: 40rem;
    padding-top: 1.25rem;
  }
  section {
    gap: 0.75rem;
  }
  header {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(1.5rem, 4vw, 2.25rem);
  }
  .muted {
    font-size: 1rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35rem 1rem;
    align-items: baseline;
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  .credits {
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
