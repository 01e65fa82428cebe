<!-- @component A league's page for a member: what to do next, and then the rest. -->
<script lang="ts">
  import type { League, RaceList } from '@drawbridge/contract';
  import type { Snippet } from 'svelte';
  import Castle from '~icons/game-icons/drawbridge';
  import Scroll from '~icons/game-icons/scroll-quill';
  import { useLive } from '../../api/live.svelte.ts';
  import { agendaOf } from '../../assignments/agenda.ts';
  import { assignmentsApi } from '../../assignments/api.ts';
  import AssignmentList from '../../assignments/AssignmentList.svelte';
  import { linkTo } from '../../assignments/links.ts';
  import StartButton from '../../assignments/StartButton.svelte';
  import { progressOf, timingOf } from '../../assignments/words.ts';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Columns from '../Columns.svelte';
  import { aboutCastle } from '../facts.ts';
  import Panel from '../Panel.svelte';
  import DailyStep from './DailyStep.svelte';
  import NextStep from './NextStep.svelte';
  import PlayCastle from './PlayCastle.svelte';
  import RaceStep from './RaceStep.svelte';

  interface Props {
    league: League;
    /** One that is on. */
    race?: RaceList['races'][number];
    races: Snippet;
    boards: Snippet<[hasAssignments: boolean]>;
    members: Snippet;
  }
  let { league, race, races, boards, members }: Props = $props();

  const given = useLive(() => assignmentsApi.inLeague(league.id));
  const assignments = $derived(given.value?.assignments ?? []);
  const agenda = $derived(agendaOf(assignments));
  const due = $derived(agenda.Open.find(({ next }) => next));
  const hasCastle = $derived(league.questionCount > 0);
</script>

{#if !given.value && given.failure}
  <ErrorNotice error={given.failure} retry={() => given.refresh()} level={3} />
{:else if !given.value}<Loading />{:else}
  {#if race}
    <RaceStep {race} />
  {:else if due}
    <NextStep icon={Scroll} title={due.name} about="{progressOf(due)} · {timingOf(due)}">
      <!-- Before a first attempt, which may be the only one, its terms are shown. -->
      {#if due.next === 'carry-on'}
        <StartButton assignment={due} />
      {:else}
        <a class="button primary" href={linkTo(due)}>Open the assignment</a>
      {/if}
    </NextStep>
  {:else if hasCastle}
    <NextStep icon={Castle} title="Climb our castle" about={aboutCastle(league)}>
      <PlayCastle id={league.id} primary />
    </NextStep>
  {:else}
    <DailyStep />
  {/if}

  <Columns>
    {#snippet first()}
      {#if assignments.length > 0}
        <Panel title="Assignments">
          {#each Object.entries(agenda) as [label, group] (label)}
            {#if group.length > 0}
              <div>
                <h3 class="eyebrow">{label}</h3>
                <AssignmentList {label} assignments={group} />
              </div>
            {/if}
          {/each}
        </Panel>
      {:else}
        {@render boards(false)}
      {/if}
      {#if hasCastle && (race ?? due)}
        <Panel title="Play">
          <p class="muted">{aboutCastle(league)}</p>
          <PlayCastle id={league.id} />
        </Panel>
      {/if}
    {/snippet}

    {#snippet second()}
      {@render races()}
      {#if assignments.length > 0}{@render boards(true)}{/if}
      {@render members()}
    {/snippet}
  </Columns>
{/if}

<style>
  h3 {
    margin-bottom: 0.25rem;
  }
</style>
