<!-- @component What deleting a name does to leagues and marks. It goes inside a dialog's paragraph. -->
<script lang="ts">
  import type { PlayerLosses } from '@drawbridge/contract';
  import { describeMarks } from '../../leagues/marks-lost.ts';
  import { plural } from '../../ui/format.ts';

  let { deleted, passedOn, ownMarks }: PlayerLosses = $props();
</script>

{#each deleted as { id, name, otherMembers, holders } (id)}
  <span class="lost">
    <b>Your league <bdi>{name}</bdi> is deleted</b>{otherMembers > 0
      ? `, for its ${plural(otherMembers, 'other member')} too`
      : ''}.
    {#if holders.length > 0}That takes {describeMarks(holders)}.{/if}
  </span>
{/each}
{#if deleted.some(({ otherMembers }) => otherMembers > 0)}
  <span>To save a league, first give it a co-owner in its settings.</span>
{/if}
{#each ownMarks as { id, name, marks } (id)}
  <span class="lost">You lose your {plural(marks, 'mark')} in <b><bdi>{name}</bdi></b>.</span>
{/each}
{#each passedOn as { id, name, heir } (id)}
  <span><b><bdi>{name}</bdi></b> stays whole, and passes to <bdi>{heir}</bdi>.</span>
{/each}

<style>
  span {
    display: block;
    margin-top: 0.6rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .lost {
    padding-left: 0.75rem;
    border-left: 3px solid var(--bad);
  }
</style>
