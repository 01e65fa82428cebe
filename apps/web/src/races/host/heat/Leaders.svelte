<!-- @component Who leads the heat or, with teams, how they would stand if it ended now. -->
<script lang="ts">
  import type { Race } from '@drawbridge/contract';
  import TeamBadge from '../../parts/TeamBadge.svelte';
  import Token from '../../parts/Token.svelte';

  let { race, isOn }: { race: Race; isOn: boolean } = $props();

  const begun = $derived(race.standings.filter(({ run }) => run?.begun));
  const leaders = $derived(
    begun.toSorted((a, b) => (a.run?.place ?? 0) - (b.run?.place ?? 0)).slice(0, 3),
  );

  function meanOf(team: number): number {
    const members = begun.filter((racer) => racer.team === team);
    return members.reduce((sum, { run }) => sum + (run?.points ?? 0) / members.length, 0);
  }
  const teams = $derived(
    race.teams
      ?.filter(({ size }) => size > 0)
      .map(({ team, points }) => ({ team, points: points + (isOn ? meanOf(team) : 0) }))
      .sort((a, b) => b.points - a.points),
  );
</script>

<!-- The keys hold the row, so that whoever changes places pops in. -->
{#if teams}
  <ol class={['plain-list', 'teams', { many: teams.length > 3 }]} aria-label="Teams">
    {#each teams as { team, points }, row (`${row} ${team}`)}
      <li><TeamBadge {team} /><b>{points.toFixed(1)}</b></li>
    {/each}
  </ol>
  <small class="muted">Average points per racer</small>
{:else}
  <ol class="plain-list" aria-label="Leaders">
    {#each leaders as racer, row (`${row} ${racer.id}`)}
      <li>
        <b>{racer.run?.place}</b><Token {racer} /><bdi>{racer.name}</bdi>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    gap: 0.15em 0.9em;
    justify-content: center;
    min-height: 1.5em;
    line-height: 1.2;
  }
  .teams {
    flex-wrap: wrap;
  }
  /* Wrapping would change with the order, and shake the castle above. */
  .many {
    display: grid;
    grid-template-columns: repeat(3, auto);
    font-size: min(0.8em, 3.2vw);
  }
  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    min-width: 0;
    animation: pop-in 0.4s var(--spring);
  }
  b {
    flex: none;
    color: var(--accent);
    font-variant-numeric: lining-nums tabular-nums;
  }
  .teams b {
    min-width: 1.9em;
    text-align: left;
  }
  small {
    font-size: 0.65em;
    line-height: 1;
  }
  bdi {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
