<!-- @component Whose marks change, from what to what. Those that fall come first. -->
<script lang="ts">
  import type { CorrectionEffect } from '@drawbridge/contract';
  import { plural } from '../../ui/format.ts';
  import { shareOf } from '../figures.ts';

  interface Props {
    league?: string;
    changes: CorrectionEffect['changes'];
    open?: boolean;
    isDone?: boolean;
  }
  let { league, changes, open = false, isDone = false }: Props = $props();

  const moves = $derived(
    changes
      .map((change) => {
        const [from = 0, to = 0] = [change.from, change.to].map(shareOf);
        return { ...change, way: Math.sign(to - from) };
      })
      .sort((a, b) => a.way - b.way),
  );
  const going = (way: number) => moves.filter((move) => move.way === way).length;
  const ways = $derived(
    Object.entries({ up: going(1), down: going(-1), 'at the same percentage': going(0) })
      .flatMap(([way, count]) => (count > 0 ? `${count} ${way}` : []))
      .join(', '),
  );
  const verb = $derived(isDone ? 'changed' : changes.length > 1 ? 'change' : 'changes');
</script>

{#snippet where()}{#if league}<b><bdi>{league}</bdi></b>:{/if}{/snippet}

{#if changes.length === 0}
  <p>{@render where()} No mark {verb}.</p>
{:else}
  <details {open}>
    <summary>
      {@render where()}
      {plural(changes.length, 'mark')}
      {verb} ({ways})
    </summary>
    <ul class="plain-list">
      {#each moves as { id, name, from, to, way } (id)}
        <li>
          <bdi>{name}</bdi>
          <span class={{ up: way > 0, down: way < 0 }}>
            {from.right}/{from.of} → <b>{to.right}/{to.of}</b>
            {#if way !== 0}
              <small role="img" aria-label={way > 0 ? 'up' : 'down'}>{way > 0 ? '▲' : '▼'}</small>
            {/if}
          </span>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    padding-block: 0.15rem;
    cursor: pointer;
  }
  ul {
    columns: 15rem;
    column-gap: 1.5rem;
    font-size: 1rem;
  }
  li {
    display: flex;
    gap: 0.75rem;
    justify-content: space-between;
    padding-block: 0.15rem;
    border-bottom: 1px solid #b8975c66;
    break-inside: avoid;
  }
  span {
    flex: none;
    font-variant-numeric: lining-nums tabular-nums;
  }
  small {
    font-size: 0.7em;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
</style>
