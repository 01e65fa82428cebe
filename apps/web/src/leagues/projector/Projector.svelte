<!-- @component The league for a room: how to join, who leads and, without names, who is where. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { CASTLE_MODES } from '../../games/castle/modes.ts';
  import { links } from '../../shell/routes.ts';
  import { plural } from '../../ui/format.ts';
  import Leaderboard from '../../ui/leaderboard/Leaderboard.svelte';
  import Page from '../../ui/Page.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import Invitation from '../invitation/Invitation.svelte';
  import Climbers from './Climbers.svelte';

  let { league, mode }: { league: League; mode: string } = $props();

  const { id, owned } = $derived(league);
  const isOwn = $derived(league.questionCount > 0);
  const among = $derived({ league: id, questions: isOwn ? ('own' as const) : undefined });
  const modes = $derived(
    CASTLE_MODES.map((each) => ({
      title: each.title,
      href: links.leagues(id, 'projector', each.id),
      current: each.id === mode,
    })),
  );
</script>

<Page title={league.name} footer={false}>
  {#snippet bar()}
    <div class="bar">
      <Tabs label="Modes" tabs={modes} quiet />
      <a href={links.leagues(id)}>Back</a>
    </div>
  {/snippet}

  <div class="room">
    {#if owned}
      <section class="parchment" aria-label="Invitation"><Invitation {owned} large /></section>
    {/if}
    <div class="standings">
      <header>
        <h1><bdi>{league.name}</bdi></h1>
        <p class="muted">{plural(league.memberCount, 'member')}</p>
      </header>
      {#if owned && isOwn}<Climbers {id} />{/if}
      <section class="slab">
        <h2 class="visually-hidden">Leaderboard</h2>
        <Leaderboard game="castle" {mode} {among} pageSize={8} />
      </section>
    </div>
  </div>
</Page>

<style>
  .bar {
    display: flex;
    gap: 1.5rem;
    align-items: center;
    margin-left: auto;
  }
  .room,
  .standings {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1rem;
    min-width: 0;
  }
  .room {
    padding: 1.25rem var(--gutter);
  }
  .parchment {
    display: grid;
    gap: 0.75rem;
    align-content: center;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
    align-items: baseline;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  .slab {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding-block: 0.5rem;
  }
  @media (width >= 56rem) {
    .room {
      flex-direction: row;
      gap: 2rem;
      font-size: 3.6vh;
      line-height: 1.15;
    }
    .parchment {
      flex: 0 0 38%;
    }
    h1 {
      font-size: 6vh;
    }
    .slab :global(:is(td, tbody th)) {
      padding-block: 0.6vh;
    }
  }
</style>
