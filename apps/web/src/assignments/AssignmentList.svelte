<!-- @component Assignments as a member sees them, each with its mark or how far they are. -->
<script lang="ts">
  import type { Assignment } from '@drawbridge/contract';
  import { linkTo } from './links.ts';
  import { awaitsCoin, isMarked, progressOf, timingOf } from './words.ts';

  interface Props {
    label: string;
    assignments: Assignment[];
    namesLeagues?: boolean;
  }
  let { label, assignments, namesLeagues }: Props = $props();

  const AT_FIRST = 5;
  let showsAll = $state(false);
  const shown = $derived(showsAll ? assignments : assignments.slice(0, AT_FIRST));
</script>

<ul class="plain-list" aria-label={label}>
  {#each shown as assignment (assignment.id)}
    {const { name, league, mark, next } = $derived(assignment)}
    <li>
      <p>
        <a href={linkTo(assignment)}><bdi>{name}</bdi></a>
        <small class="muted">
          {#if namesLeagues}<bdi>{league.name}</bdi> ·{/if}
          {timingOf(assignment)}
        </small>
      </p>
      <p class="state">
        {#if isMarked(assignment)}
          <b>{mark.right} of {mark.of} right</b>
          {#if next === 'carry-on' && !awaitsCoin(assignment)}<small class="muted">
              Attempt under way
            </small>{/if}
        {:else}
          <small class="muted">{progressOf(assignment)}</small>
        {/if}
      </p>
    </li>
  {/each}
</ul>
{#if shown.length < assignments.length}
  <button class="link-button" onclick={() => (showsAll = true)}>
    Show all {assignments.length}
  </button>
{/if}

<style>
  li {
    position: relative;
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  p {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  a {
    font-weight: 700;
  }
  /* The whole row takes a tap. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  small {
    font-size: 1rem;
  }
  .state {
    flex: none;
    max-width: 40%;
    text-align: right;
  }
</style>
