<script lang="ts">
  import type { TeamStanding } from '@drawbridge/contract';
  import { formatNumber } from '../../ui/format.ts';
  import { ordinal } from '../words.ts';
  import TeamBadge from './TeamBadge.svelte';

  let { teams }: { teams: TeamStanding[] } = $props();
</script>

<div>
  <ol class="plain-list" aria-label="Teams">
    {#each teams.filter(({ size }) => size > 0) as { team, place, points } (team)}
      <li class={{ first: place === 1 }}>
        <span class="muted">{ordinal(place)}</span>
        <TeamBadge {team} />
        <b>{formatNumber(points)}<span class="visually-hidden">&nbsp;points</span></b>
      </li>
    {/each}
  </ol>
  <small class="muted">Average points per racer</small>
</div>

<style>
  div {
    display: grid;
    gap: 0.2em;
    text-align: center;
  }
  small {
    font-size: max(0.65em, 0.8rem);
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
  }
  li {
    position: relative;
    display: flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.25em 0.6em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--slate);
  }
  .first {
    border-color: var(--accent);
  }
</style>
