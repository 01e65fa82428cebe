<script lang="ts">
  import type { SessionResult } from '@drawbridge/contract';
  import { formatNumber, formatTime } from './format.ts';

  let { result, isGuest }: { result: SessionResult; isGuest?: boolean } = $props();
</script>

{#snippet figure(name: string, value: string, isNews = false)}
  <div class={{ news: isNews }}>
    <dt class="eyebrow">{name}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<dl>
  {#if result.score !== undefined}{@render figure('Score', formatNumber(result.score))}{/if}
  {@render figure('Time', formatTime(result.timeMs))}
  {#if result.rank}{@render figure('Rank', `#${formatNumber(result.rank)}`)}{/if}
  {#if result.wouldRank}{@render figure(
      'Would have been',
      `#${formatNumber(result.wouldRank)}`,
    )}{/if}
  {#if result.best}
    {const { score, timeMs, isThisRun } = $derived(result.best)}
    {const best = $derived(
      score === undefined ? formatTime(timeMs) : `${score} in ${formatTime(timeMs)}`,
    )}
    {@render figure(isThisRun ? 'New best!' : 'Your best', best, isThisRun)}
  {/if}
</dl>

{#if result.unlisted && !isGuest}
  <p>Your name is off the public leaderboards, so this ranks only in your leagues.</p>
{/if}
{#if result.held}
  <p>
    <b>This result is held.</b> It was played faster than we think a person can, so it stays off the leaderboard
    unless the site’s host releases it.
  </p>
{/if}

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem 1rem;
    justify-content: space-around;
    text-align: center;
  }
  dt {
    color: var(--muted);
  }
  dd {
    font-size: clamp(1.625rem, 5vw, 2.25rem);
    font-weight: 700;
    line-height: 1.1;
  }
  .news,
  .news dt {
    color: var(--accent);
  }
  p {
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
    line-height: 1.25;
  }
</style>
