<!-- @component One assignment, for its owner: appeals, terms, members by questions, and corrections. -->
<script lang="ts">
  import type { Fix, League, MarkedQuestion } from '@drawbridge/contract';
  import Seal from '~icons/game-icons/wax-seal';
  import { hasCode } from '../../api/api-error.ts';
  import Panel from '../../leagues/Panel.svelte';
  import { links } from '../../shell/routes.ts';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { setPictureSource } from '../../ui/question/picture-source.ts';
  import { marksApi } from '../api.ts';
  import Appeals from '../correcting/Appeals.svelte';
  import Correct from '../correcting/Correct.svelte';
  import Downloads from '../parts/Downloads.svelte';
  import Stale from '../parts/Stale.svelte';
  import { useMarks } from '../use-marks.svelte.ts';
  import { formerMembersNote } from '../words.ts';
  import AnswerSheet from './AnswerSheet.svelte';
  import Questions from './Questions.svelte';
  import Summary from './Summary.svelte';

  let { league, id }: { league: League; id: string } = $props();

  setPictureSource(() => `/assignments/${id}`);
  const live = useMarks(
    () => marksApi.marks({ id, league }),
    ({ members, questions }) => members.length * questions.length,
  );
  const marks = $derived(live.value);
  const refresh = () => live.refresh();

  /** The question as it was when the dialog opened, so that a refresh moves nothing in it. */
  let correcting = $state.raw<{ question: MarkedQuestion; isDropped: boolean; fix?: Fix }>();
  function correct(question: MarkedQuestion, fix?: Fix) {
    const isDropped = !!marks?.dropped.some((each) => each.id === question.id);
    correcting = { question, isDropped, fix };
  }
</script>

{#if hasCode(live.failure, 'not_found')}
  <Panel title="Mark book">
    <Notice icon={Seal} title="No such assignment" level={3}>
      It has been deleted, or it belongs to another league.
      {#snippet actions()}
        <a class="button primary" href={links.leagues(league.id, 'marks')}>Open the mark book</a>
      {/snippet}
    </Notice>
  </Panel>
{:else if marks}
  {const { assignment, members, formerMembers } = $derived(marks)}
  <Summary {marks} {refresh} />
  <Stale failure={live.failure} />
  {#if marks.appeals.length > 0}<Appeals {marks} {correct} {refresh} />{/if}

  <Panel title="Answers">
    {#snippet aside()}<Downloads
        urlOf={(format) => marksApi.marksUrl(assignment, format)}
      />{/snippet}
    {#if members.length > 0}
      <AnswerSheet {marks} {correct} />
    {:else}
      <p class="muted">Nobody has joined yet. Owners get no marks.</p>
    {/if}
    {#if formerMembers > 0}<p class="muted">{formerMembersNote(formerMembers)}</p>{/if}
  </Panel>
  <Questions {marks} {correct} />

  {#if correcting}
    <Correct
      {assignment}
      question={correcting.question}
      isDropped={correcting.isDropped}
      proposed={correcting.fix}
      {refresh}
      onclose={() => (correcting = undefined)}
    />
  {/if}
{:else if live.failure}
  <Panel title="Mark book"><ErrorNotice error={live.failure} level={3} retry={refresh} /></Panel>
{:else}
  <Loading />
{/if}
