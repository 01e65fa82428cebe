<!-- @component What is still to do in all the player's leagues, for the home page. -->
<script lang="ts">
  import type { Assignment } from '@drawbridge/contract';
  import { agendaOf } from './agenda.ts';
  import AssignmentList from './AssignmentList.svelte';

  let { assignments }: { assignments: Assignment[] } = $props();

  const agenda = $derived(agendaOf(assignments));
  const due = $derived([...agenda.Open, ...agenda['To come']]);
</script>

{#if due.length > 0}
  <section class="slab">
    <h2>Your assignments</h2>
    <AssignmentList label="Assignments to do" assignments={due} namesLeagues />
  </section>
{/if}

<style>
  section {
    margin-bottom: 1.5rem;
    padding-block: 1rem 0.5rem;
  }
  h2 {
    margin-bottom: 0.5rem;
  }
</style>
