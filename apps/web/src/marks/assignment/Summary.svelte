<!-- @component An assignment's terms, how the league is getting on, and what can be done to it. -->
<script lang="ts">
  import type { Marks } from '@drawbridge/contract';
  import ConfirmButton from '../../leagues/ConfirmButton.svelte';
  import Panel from '../../leagues/Panel.svelte';
  import { links } from '../../shell/routes.ts';
  import { marksApi } from '../api.ts';
  import { countOf, formatShare, meanOf, settledShare } from '../figures.ts';
  import Progress from '../parts/Progress.svelte';
  import ChangeTerms from '../terms/ChangeTerms.svelte';
  import { rulesOf, timingOf } from '../words.ts';
  import Delete from './Delete.svelte';

  let { marks, refresh }: { marks: Marks; refresh: () => Promise<void> } = $props();

  const NAMES_AT_A_GLANCE = 12;

  const { assignment, members } = $derived(marks);
  const { id, league, status } = $derived(assignment);
  const notBegun = $derived(members.filter((member) => member.status === 'not-begun'));
  const begun = $derived(countOf(members, 'begun'));
  const mean = $derived(meanOf(members.map((member) => settledShare(member, assignment))));
  let dialog = $state<'terms' | 'delete'>();
  const onclose = () => (dialog = undefined);

  async function closeNow() {
    await marksApi.change(assignment, { dueAt: 'now' });
    await refresh();
  }
</script>

{#snippet names()}
  {#each notBegun as member, at (member.id)}{at > 0 ? ', ' : ''}<bdi>{member.name}</bdi>{/each}
{/snippet}

<Panel title={assignment.name}>
  {#snippet aside()}<a href={links.leagues(league.id, 'marks')}>The whole mark book</a>{/snippet}
  <div class="facts">
    <p class="terms">
      <b>{timingOf(assignment)}</b>
      <small class="muted">{rulesOf(assignment)}</small>
    </p>
    {#if status !== 'upcoming'}
      <Progress finished={countOf(members, 'finished')} {begun} of={members.length} />
    {/if}
    {#if mean !== undefined}
      <p class="mean"><b>{formatShare(mean)}</b> <small class="muted">average</small></p>
    {/if}
  </div>

  {#if status !== 'upcoming' && notBegun.length > NAMES_AT_A_GLANCE}
    <details>
      <summary><b>Not begun:</b> {notBegun.length} members</summary>
      {@render names()}
    </details>
  {:else if status !== 'upcoming' && notBegun.length > 0}
    <p><b>Not begun:</b> {@render names()}</p>
  {/if}

  <div class="actions">
    <button class="button" onclick={() => (dialog = 'terms')}>
      {status === 'closed' ? 'Reopen or change' : 'Change the terms'}
    </button>
    <a class="button" href={links.leagues(league.id, 'assignments', id)}>Try it</a>
    {#if status === 'open'}
      <ConfirmButton label="Close now" question="Close this assignment?" act={closeNow}>
        Nobody can begin it after this.
        {#if begun > 0}
          {begun}
          {begun === 1 ? 'member is' : 'members are'} under way: what they have answered counts.
        {/if}
        {#if assignment.holdsAnswers}Members will see the answers.{/if}
        A later due time opens it again.
      </ConfirmButton>
    {/if}
    <button class="link-button" onclick={() => (dialog = 'delete')}>Delete</button>
  </div>
</Panel>

{#if dialog === 'terms'}
  <ChangeTerms {assignment} {refresh} {onclose} />
{:else if dialog === 'delete'}
  <Delete {marks} {refresh} {onclose} />
{/if}

<style>
  .facts,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    align-items: center;
  }
  .facts {
    column-gap: 1.75rem;
  }
  .terms {
    flex: 4 20rem;
  }
  small {
    display: block;
    font-size: 1rem;
  }
  .mean {
    line-height: 1;
    text-align: center;
  }
  .mean b {
    color: var(--accent);
    font: 700 1.75rem/1 var(--heading-font);
  }
  summary {
    cursor: pointer;
  }
  .link-button {
    margin-left: auto;
  }
</style>
