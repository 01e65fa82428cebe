<!-- @component A league's page for an owner. The invitation keeps its place while a room scans it. -->
<script lang="ts">
  import type { League, RaceList } from '@drawbridge/contract';
  import type { Snippet } from 'svelte';
  import { marksApi } from '../../marks/api.ts';
  import OwnerAssignments from '../../marks/OwnerAssignments.svelte';
  import { useMarks } from '../../marks/use-marks.svelte.ts';
  import RecoveryOffer from '../../screens/profile/RecoveryOffer.svelte';
  import { links } from '../../shell/routes.ts';
  import Loading from '../../ui/Loading.svelte';
  import Columns from '../Columns.svelte';
  import { aboutCastle } from '../facts.ts';
  import Invitation from '../invitation/Invitation.svelte';
  import Panel from '../Panel.svelte';
  import OwnerStep from './OwnerStep.svelte';
  import PlayCastle from './PlayCastle.svelte';
  import RaceStep from './RaceStep.svelte';

  interface Props {
    league: League;
    owned: NonNullable<League['owned']>;
    /** One that is on. */
    race?: RaceList['races'][number];
    races: Snippet;
    boards: Snippet<[hasAssignments: boolean]>;
    members: Snippet;
  }
  let { league, owned, race, races, boards, members }: Props = $props();

  const book = useMarks(
    () => marksApi.book(league.id),
    (read) => read.members.length * read.assignments.length,
  );
  const assignments = $derived(book.value?.assignments ?? []);
</script>

{#if !(book.value ?? book.failure)}<Loading />{:else}
  {#if race}<RaceStep {race} />{:else}<OwnerStep {league} {assignments} />{/if}

  <Columns share={0.38}>
    {#snippet first()}
      <Panel title="Invite" surface="parchment"><Invitation {owned} /></Panel>
      {#if league.questionCount > 0}
        <Panel title="Play">
          <p class="muted">{aboutCastle(league)}</p>
          <PlayCastle id={league.id} />
        </Panel>
      {:else}
        <Panel title="Your own castle">
          <p class="muted">
            For practice: pick a set or upload a spreadsheet, and the keepers will ask your
            questions.
          </p>
          <a class="button" href={links.leagues(league.id, 'questions')}>Add questions</a>
        </Panel>
      {/if}
    {/snippet}

    {#snippet second()}
      <RecoveryOffer />
      <OwnerAssignments {league} {book} />
      {@render races()}
      {@render boards(assignments.length > 0)}
      {@render members()}
    {/snippet}
  </Columns>
{/if}
