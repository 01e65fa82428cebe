<!-- @component One member's row of the mark book, with nobody else's in it. -->
<script lang="ts">
  import type { MarkBook } from '@drawbridge/contract';
  import { links } from '../../shell/routes.ts';
  import Dialog from '../parts/Dialog.svelte';
  import { attemptOf, timingOf } from '../words.ts';
  import { markCell } from './cells.ts';

  interface Props {
    member: MarkBook['members'][number];
    assignments: MarkBook['assignments'];
    onclose: () => void;
  }
  let { member, assignments, onclose }: Props = $props();
</script>

<Dialog title={member.name} {onclose}>
  <ul class="plain-list">
    {#each assignments as assignment, at (assignment.id)}
      {const mark = $derived(member.marks[at])}
      <li>
        <p>
          <a href={links.leagues(assignment.league.id, 'marks', assignment.id)}>
            <bdi>{assignment.name}</bdi>
          </a>
          <small class="muted">
            {mark && mark.status !== 'not-begun' ? attemptOf(mark) : timingOf(assignment)}
          </small>
        </p>
        <b>{markCell(mark, assignment).text}</b>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  li {
    display: flex;
    gap: 1rem;
    justify-content: space-between;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
  }
  small {
    display: block;
    font-size: 1rem;
  }
  b {
    flex: none;
  }
</style>
