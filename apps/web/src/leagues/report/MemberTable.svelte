<script lang="ts">
  import type { MemberProgress } from '@drawbridge/contract';
  import { CASTLE_LEVELS } from '@drawbridge/contract/constants';
  import { LEVELS } from '../../games/castle/levels.ts';
  import { formatTime, plural } from '../../ui/format.ts';

  let { members }: { members: MemberProgress[] } = $props();

  function furthest({ bestTimeMs, furthestLevel }: MemberProgress): string {
    if (bestTimeMs !== undefined) return `At the dragon in ${formatTime(bestTimeMs)}`;
    return furthestLevel ? LEVELS[furthestLevel].name : 'Not started';
  }
</script>

<table>
  <caption class="visually-hidden">How far each member got</caption>
  <thead>
    <tr class="eyebrow">
      <th scope="col">Name</th>
      <th scope="col">Furthest</th>
      <th scope="col" class="figure">Right</th>
    </tr>
  </thead>
  <tbody>
    {#each members as member (member.id)}
      {const { name, games, playingLevel, furthestLevel = 0, right, wrong } = $derived(member)}
      <tr>
        <th scope="row">
          <bdi>{name}</bdi>
          {#if playingLevel}
            <small class="playing">Playing: {LEVELS[playingLevel].name}</small>
          {:else if games > 0}
            <small class="muted">{plural(games, 'game')}</small>
          {/if}
        </th>
        <td>
          {furthest(member)}
          <span class="track">
            {#each CASTLE_LEVELS as level (level)}
              <span style:background={level <= furthestLevel ? LEVELS[level].tint : undefined}
              ></span>
            {/each}
          </span>
          {#if member.held}
            <small class="muted">{plural(member.held, 'result')} held as too quick</small>
          {/if}
        </td>
        <td class="figure">{right + wrong > 0 ? `${right} of ${right + wrong}` : '–'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    font-size: 1.0625rem;
    line-height: 1.2;
    text-align: left;
  }
  th,
  td {
    padding: 0.45rem 0.75rem 0.45rem 0;
  }
  thead th {
    color: var(--muted);
    font-size: 0.75rem;
  }
  tbody tr {
    border-top: 1px solid #ffffff14;
  }
  tbody th {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    font-size: 0.9rem;
    font-weight: 400;
  }
  .playing {
    color: var(--good);
  }
  .figure {
    padding-right: 0;
    text-align: right;
    white-space: nowrap;
  }
  .track {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 3px;
    margin-top: 0.3rem;
  }
  .track span {
    height: 0.3rem;
    border-radius: 1rem;
    background: var(--mortar);
  }
</style>
