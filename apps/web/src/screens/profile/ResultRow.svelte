<!-- @component One game's line in a list: what was played on the left, and how it went on the right. -->
<script lang="ts">
  import { GAMES, modeTitle, type GameId } from '@drawbridge/contract/constants';
  import { formatDay, formatTime } from '../../ui/format.ts';

  interface Props {
    result: {
      game: GameId;
      mode: string;
      timeMs: number;
      score?: number;
      day?: string;
      assignment?: string;
      finishedAt: string;
    };
    href?: string;
    note: string;
  }
  let { result, href, note }: Props = $props();

  const { game, mode, timeMs, score, day, finishedAt } = $derived(result);
</script>

<li>
  <p>
    {#if href}<a {href}>{GAMES[game].title}</a>{:else}{GAMES[game].title}{/if}
    <small class="muted">
      {result.assignment ? 'Assignment' : modeTitle(game, mode)} · {formatDay(day ?? finishedAt)}
    </small>
  </p>
  <p class="figures">
    <b>{score === undefined ? '' : `${score} in `}{formatTime(timeMs)}</b>
    <small class="muted">{note}</small>
  </p>
</li>

<style>
  li {
    display: flex;
    gap: 0.75rem;
    justify-content: space-between;
    padding-block: 0.5rem;
    border-top: 1px solid #ffffff14;
    line-height: 1.2;
  }
  li:first-child {
    margin-top: 0.6rem;
  }
  small {
    display: block;
    font-size: 0.9375rem;
  }
  .figures {
    flex: none;
    font-variant-numeric: lining-nums tabular-nums;
    text-align: right;
  }
</style>
