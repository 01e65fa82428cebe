<!-- @component Before the first heat: who the racer is on the big screen, and who else has come. -->
<script lang="ts">
  import { plural } from '../../ui/format.ts';
  import NameForm from '../../ui/NameForm.svelte';
  import CastleByNight from '../../ui/scenery/CastleByNight.svelte';
  import { racesApi } from '../api.ts';
  import type { LiveRace, RaceFeed } from '../feed.svelte.ts';
  import TeamBadge from '../parts/TeamBadge.svelte';
  import Token from '../parts/Token.svelte';
  import { hostOf, subjectOf } from '../words.ts';
  import Frame from './Frame.svelte';
  import Leave from './Leave.svelte';
  import { RULES_IN_A_LINE } from './rules.ts';
  import { ownStanding } from './standing.ts';

  let { race, feed }: { race: LiveRace; feed: RaceFeed } = $props();

  const own = $derived(ownStanding(race));
  const others = $derived(race.standings.filter(({ id }) => id !== race.you.id));
  const unlisted = $derived(race.racerCount - race.standings.length);
  let isRenaming = $state(false);

  async function rename(nickname: string) {
    await racesApi.join({ code: race.code ?? '', nickname });
    await feed.refresh();
    isRenaming = false;
  }
</script>

<Frame title="Race lobby" {race} {feed}>
  <div class="scene"><CastleByNight /></div>
  <div class="column">
    <section class="parchment">
      {#if own}
        <span class="token"><Token racer={own} /></span>
        <h1>You’re in, <bdi>{own.name}</bdi></h1>
        {#if own.team}<p class="team">Your team: <TeamBadge team={own.team} /></p>{/if}
      {/if}
      <p class="rules">{RULES_IN_A_LINE[race.rules]}</p>
      <p class="muted">
        {plural(race.heats, 'heat')} of {plural(race.minutes, 'minute')} ·
        <bdi>{subjectOf(race)}</bdi>
      </p>
      {#if isRenaming}
        <div class="rename">
          <NameForm action="Change" initial={own?.name} focused submit={rename} />
        </div>
      {/if}
      <div class="actions">
        <button class="link-button" onclick={() => (isRenaming = !isRenaming)}>
          {isRenaming ? 'Keep my name' : 'Change my name'}
        </button>
        <Leave {race} />
      </div>
    </section>

    <section class="others">
      <h2>Waiting for <bdi>{hostOf(race) ?? 'the host'}</bdi> to start</h2>
      <p class="muted">
        {others.length > 0
          ? `${plural(race.racerCount, 'racer')} at the gate.`
          : 'You are the first.'}
        Others can join with <b class="code">{race.code}</b>.
      </p>
      <ul class="plain-list" aria-label="Other racers">
        {#each others as racer (racer.id)}
          <li><Token {racer} /><bdi>{racer.name}</bdi></li>
        {/each}
        {#if unlisted > 0}<li class="more muted">and {unlisted} more</li>{/if}
      </ul>
    </section>
  </div>
</Frame>

<style>
  .scene {
    position: relative;
    height: clamp(4.5rem, 26vh, 20rem);
    overflow: hidden;
    mask: linear-gradient(#000 80%, transparent);
  }
  .column {
    --column-width: 30rem;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25rem;
    margin-top: -1rem;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    align-content: start;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .token {
    margin-top: -1.1em;
    font-size: 3rem;
    line-height: 1;
    animation: pop-in 0.4s var(--spring);
  }
  h1 {
    font-size: clamp(1.5rem, 5vw, 2rem);
  }
  h2 {
    font-size: 1.125rem;
  }
  .rules {
    font-weight: 600;
    text-wrap: balance;
  }
  .muted,
  .actions {
    font-size: 1rem;
  }
  .rename {
    text-align: left;
  }
  .team,
  .actions,
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    justify-content: center;
  }
  .actions {
    column-gap: 2rem;
  }
  .code {
    color: var(--accent);
    font-family: var(--code-font);
    white-space: nowrap;
  }
  li {
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding-right: 0.6em;
    border-radius: 1em;
    background: var(--stone);
    font-weight: 600;
    animation: pop-in 0.4s var(--spring);
  }
  .more {
    padding: 0.25em 0.6em;
  }
  @media (width >= 34rem) and (height < 30rem) {
    .column {
      --column-width: 52rem;
      grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
    }
    .others {
      padding-top: 1.25rem;
    }
  }
</style>
