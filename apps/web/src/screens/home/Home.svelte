<script lang="ts">
  import { CASTLE, type ModeOf } from '@drawbridge/contract/constants';
  import DailyPanel from '../../daily/DailyPanel.svelte';
  import { siteName } from '../../shell/site.ts';
  import BoardPanel from '../../ui/leaderboard/BoardPanel.svelte';
  import Page from '../../ui/Page.svelte';
  import CastleByNight from '../../ui/scenery/CastleByNight.svelte';
  import DuePanel from './DuePanel.svelte';
  import LeaguesPanel from './LeaguesPanel.svelte';
  import MoreGames from './MoreGames.svelte';
  import RacePanel from './RacePanel.svelte';
  import StartPanel from './StartPanel.svelte';
  import TheWayOut from './TheWayOut.svelte';

  let mode = $state<ModeOf<'castle'>>(CASTLE.defaultMode);
</script>

<Page>
  <div class="hero">
    <div class="scene"><CastleByNight /></div>
    <div class="column">
      <div class="pitch">
        <div class="site eyebrow"><bdi>{siteName()}</bdi></div>
        <h1>Escape <small>the</small> Castle</h1>
        <p>Roll the die, outwit the keepers and call the dragon’s coin. The clock never stops.</p>
        <StartPanel bind:mode />
      </div>
    </div>
  </div>

  <div class="column race"><DuePanel /><RacePanel /></div>

  <div class="column below">
    <BoardPanel game="castle" {mode} />
    <TheWayOut {mode} />
  </div>

  <div class="column more">
    <DailyPanel />
    <MoreGames />
    <LeaguesPanel />
  </div>
</Page>

<style>
  .hero {
    position: relative;
    padding-block: 13.25rem 1.5rem;
  }
  .scene {
    position: absolute;
    inset: 0 0 auto;
    height: 15.5rem;
    overflow: hidden;
    mask: linear-gradient(#000 80%, transparent);
  }
  .pitch {
    position: relative;
    display: grid;
    gap: 0.75rem;
    max-width: 29rem;
    margin-inline: auto;
    text-align: center;
  }
  h1 {
    color: #fbd78f;
    font-size: clamp(2rem, 9.4vw, 2.75rem);
    font-weight: 800;
    line-height: 1;
    text-shadow: 0 0.06em 0.3em #000;
  }
  small {
    font-size: 0.45em;
  }
  p {
    line-height: 1.25;
    text-shadow: 0 1px 0.5rem #000;
  }
  .race {
    position: relative;
    margin-bottom: 1.5rem;
  }
  .below,
  .more {
    position: relative;
    display: grid;
    gap: 1.5rem;
  }
  .below {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
  }
  .more {
    grid-template-columns: minmax(0, 1fr);
    margin-top: 1.5rem;
  }
  @media (width >= 56rem) {
    .hero {
      padding-block: 3.25rem 3.75rem;
    }
    .scene {
      --focus-x: 71%;
      height: calc(100% + 3rem);
      mask: linear-gradient(#000 88%, transparent);
    }
    .pitch {
      gap: 1rem;
      min-height: 29rem;
      margin: 0;
      align-content: start;
      text-align: left;
    }
    h1 {
      font-size: 5.25rem;
      line-height: 0.95;
    }
    p {
      font-size: 1.3rem;
    }
  }
  /* On a phone held sideways, Play stands beside the title and not below the screen. */
  @media (34rem <= width < 56rem) and (height < 30rem) {
    .hero {
      padding-block: 0.75rem 1.5rem;
    }
    .scene {
      --focus-x: 21%;
      height: 12rem;
    }
    .pitch {
      grid-template: 'site start' 1fr 'title start' auto 'line start' auto / 2fr 3fr;
      gap: 0.25rem 1rem;
      max-width: none;
      min-height: 17.5rem;
    }
    .pitch > :global(section) {
      grid-area: start;
      align-self: start;
    }
    .site {
      grid-area: site;
    }
    h1 {
      grid-area: title;
      font-size: 2rem;
    }
    p {
      grid-area: line;
      font-size: 1rem;
    }
  }
  /* Only where the top bar has no room for it. */
  .site {
    overflow-wrap: anywhere;
    text-shadow:
      0 0 0.3rem #000,
      0 1px 0.5rem #000;
  }
  @media (width >= 36rem) {
    .site {
      display: none;
    }
  }
</style>
