<!-- @component A league's name and tabs, above the screen that is chosen. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import Shield from '~icons/game-icons/checked-shield';
  import Give from '../marks/Give.svelte';
  import Marks from '../marks/Marks.svelte';
  import RecoveryOffer from '../screens/profile/RecoveryOffer.svelte';
  import { links } from '../shell/routes.ts';
  import Page from '../ui/Page.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import { factsOf } from './facts.ts';
  import Overview from './overview/Overview.svelte';
  import Questions from './questions/Questions.svelte';
  import Report from './report/Report.svelte';
  import Settings from './settings/Settings.svelte';

  interface Props {
    league: League;
    screen: string;
    /** The address after the screen's name. */
    parts: string[];
    refresh: () => Promise<void>;
  }
  let { league, screen, parts, refresh }: Props = $props();

  const TABS = {
    boards: 'Overview',
    marks: 'Mark book',
    questions: 'Questions',
    report: 'Castle report',
    settings: 'Settings',
  };
  const tabs = $derived(
    Object.entries(TABS)
      .map(([name, title]) => {
        const href = links.leagues(league.id, name === 'boards' ? undefined : name);
        return { name, title, href, current: name === (screen === 'give' ? 'marks' : screen) };
      })
      .filter(({ name, current }) => name !== 'report' || current || league.questionCount > 0),
  );
</script>

<Page title={league.name}>
  <div class="column">
    <header>
      <Shield font-size="3.25rem" color="var(--flame)" />
      <div>
        <h1><bdi>{league.name}</bdi></h1>
        <p class="muted">
          {factsOf(league)} <span>·</span> <a href={links.leagues()}>All your leagues</a>
        </p>
      </div>
    </header>
    {#if league.owned}
      <Tabs label="League" {tabs} />
      {#if screen !== 'boards'}<RecoveryOffer />{/if}
    {/if}

    {#if screen === 'questions'}
      <Questions {league} {refresh} />
    {:else if screen === 'marks'}
      <Marks {league} assignmentId={parts[0]} />
    {:else if screen === 'give'}
      <Give {league} />
    {:else if screen === 'report'}
      <Report {league} />
    {:else if screen === 'settings' && league.owned}
      <Settings {league} owned={league.owned} {refresh} />
    {:else}
      <Overview {league} {parts} />
    {/if}
    {#if league.credits.length > 0}
      <p class="credits muted">Questions from: {league.credits.join('; ')}</p>
    {/if}
  </div>
</Page>

<style>
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding-top: 1.25rem;
  }
  header {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: center;
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: clamp(1.5rem, 4vw, 2.25rem);
  }
  .credits {
    text-align: center;
    overflow-wrap: anywhere;
  }
  a {
    white-space: nowrap;
  }
  p {
    font-size: 1rem;
    line-height: 1.25;
  }
  @media (width < 26rem) {
    header span {
      display: none;
    }
    header a {
      display: block;
      width: fit-content;
    }
  }
</style>
