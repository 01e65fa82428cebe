<!-- @component Today's puzzles, for the home page. -->
<script lang="ts">
  import { DAILY_MODE, GAME_IDS, GAMES, modeInfo } from '@drawbridge/contract/constants';
  import Torch from '~icons/game-icons/torch';
  import { links } from '../shell/routes.ts';
  import Countdown from './Countdown.svelte';
  import { useToday } from './today.svelte.ts';

  const STATES = { fresh: 'Play', playing: 'Resume', won: '✓ Done', lost: 'Lost', quit: 'Gave up' };
  const games = GAME_IDS.filter((game) => modeInfo(game, DAILY_MODE));

  const today = useToday();
  const daily = $derived(today.current);
</script>

<section class="slab" aria-labelledby="daily">
  <header>
    <div>
      <p class="eyebrow">The same for all · One try each</p>
      <h2 id="daily">Today’s puzzles</h2>
    </div>
    <p class="facts muted">
      {#if daily?.streak.current}
        <span class="streak"><Torch /> {daily.streak.current}-day streak</span>
      {/if}
      {#if daily}<span>New in <Countdown {today} /></span>{/if}
    </p>
  </header>

  <ul class="plain-list">
    {#each games as game (game)}
      {const state = $derived(daily?.tries.find((one) => one.game === game)?.status ?? 'fresh')}
      <li>
        <a class="button" href={links.play(game, DAILY_MODE)}>
          {GAMES[game].title}
          {#if daily}<small class={state}>{STATES[state]}</small>{/if}
        </a>
      </li>
    {/each}
  </ul>

  {#if daily?.yesterday.length}
    <p class="facts muted">
      Yesterday’s results and answers:
      {#each daily.yesterday as { game, sessionId } (game)}
        <a href={links.dailyTry(game, sessionId)}>{GAMES[game].title}</a>
      {/each}
    </p>
  {/if}
</section>

<style>
  section,
  ul {
    display: grid;
    gap: 0.75rem;
  }
  header,
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1.25rem;
    align-items: end;
  }
  header {
    justify-content: space-between;
  }
  .streak {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    color: var(--accent);
  }
  ul {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
  }
  .button {
    width: 100%;
    min-height: 3.5rem;
    justify-content: space-between;
    padding-inline: 0.9rem 0.7rem;
  }
  small {
    flex: none;
    padding: 0.4em 0.8em;
    border-radius: 2rem;
    color: var(--muted);
  }
  .fresh,
  .playing {
    background: var(--flame);
    color: var(--ink);
  }
  .won {
    color: var(--good);
  }
</style>
