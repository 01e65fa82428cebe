<!-- @component The answers that make up the member's mark, and the way to appeal a wrong one. -->
<script lang="ts">
  import type { OwnAssignment } from '@drawbridge/contract';
  import Appeal from '../games/castle/Appeal.svelte';
  import { setAppeals } from '../games/castle/appeals.svelte.ts';
  import Panel from '../leagues/Panel.svelte';
  import { setPictureSource } from '../ui/question/picture-source.ts';
  import Answer from './Answer.svelte';
  import { assignmentsApi } from './api.ts';
  import { APPEAL_RECEIPT, heldUntil } from './words.ts';

  let { assignment, refresh }: { assignment: OwnAssignment; refresh: () => Promise<void> } =
    $props();

  const id = $props.id();
  const { answers, mark, counts } = $derived(assignment);

  setPictureSource(() => `/assignments/${assignment.id}`);
  // These outlive their session, so a question's id stands where a move's number would.
  setAppeals({
    receipt: APPEAL_RECEIPT,
    isSent: (question) => answers.some((each) => each.id === question && each.appeal),
    send: (question) => assignmentsApi.appeal(assignment.id, question).then(refresh),
  });
</script>

{#if answers.length > 0}
  <Panel title={mark.attempts > 1 ? `Your ${counts} attempt` : 'Your answers'}>
    {#if assignment.holdsAnswers && assignment.status !== 'closed'}
      <p class="muted">The right answers are {heldUntil(assignment)}.</p>
    {/if}
    <ol class="plain-list">
      {#each answers as answer (answer.id)}
        {const asked = $derived(`${id}-${answer.id}`)}
        <li>
          <b
            class={{ right: answer.right }}
            role="img"
            aria-label={answer.right ? 'Right' : 'Wrong'}
          >
            {answer.right ? '✓' : '✗'}
          </b>
          <div>
            <Answer id={asked} given={{ ...answer, typed: answer.text }} right={answer.right} />
            {#if !answer.right && answer.appeal === 'dismissed'}
              <p class="muted">The league’s owner turned down your appeal.</p>
            {:else if !answer.right}
              <Appeal seq={answer.id} describedby={asked} />
            {/if}
          </div>
        </li>
      {/each}
    </ol>
  </Panel>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 1.5rem minmax(0, 1fr);
    padding-block: 0.6rem;
    border-top: 1px solid var(--line);
  }
  b {
    color: var(--bad);
    line-height: 1.25;
  }
  .right {
    color: var(--good);
  }
  p {
    font-size: 1rem;
  }
</style>
