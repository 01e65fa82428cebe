<!-- @component A league's mark book, or one assignment's page of it. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import AssignmentMarks from './assignment/AssignmentMarks.svelte';
  import MarkBook from './book/MarkBook.svelte';

  let { league, assignmentId }: { league: League; assignmentId?: string } = $props();
</script>

{#if assignmentId}
  {#key assignmentId}<AssignmentMarks {league} id={assignmentId} />{/key}
{:else}
  <MarkBook {league} />
{/if}
