<!-- @component What a league's castle asks now. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { CLIMB_QUESTIONS } from '@drawbridge/contract/constants';
  import Quill from '~icons/game-icons/scroll-quill';
  import { links } from '../../shell/routes.ts';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';
  import { plural } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import { leaguesApi } from '../api.ts';
  import ConfirmButton from '../ConfirmButton.svelte';
  import ErrorText from '../ErrorText.svelte';
  import Panel from '../Panel.svelte';

  let { league, refresh }: { league: League; refresh: () => Promise<void> } = $props();

  const { id, questionCount } = $derived(league);
  const set = $derived(league.owned?.set);
  const action = new AsyncAction();
  const keep = () => action.run(() => leaguesApi.keepSet(id).then(refresh));
</script>

<Panel title="Our castle">
  {#if set && questionCount > 0}
    <Notice icon={Quill} title="Ready, with {plural(questionCount, 'question')}" level={3}>
      {set.status === 'copy' ? 'They are the league’s own copy of' : 'They are the set'}
      “<bdi>{set.name}</bdi>”{set.keeper && `, in ${set.keeper}’s library`}.
      {questionCount < CLIMB_QUESTIONS
        ? `A climb takes ${CLIMB_QUESTIONS}, so the ordinary questions make up the rest.`
        : 'Each member meets all of them before any comes round again.'}
      {#snippet actions()}
        <a class="button primary" href={links.leagues(id)}>Invite the room</a>
        <a class="button" href={links.leagues(id, 'play')}>Try it</a>
        {#if set.status === 'copy' || set.keeper}
          <button class="button" onclick={keep}>
            {set.keeper ? 'Use a copy of my own' : 'Put in my library'}
          </button>
        {:else}
          <a class="button" href={links.library(set.id)}>Edit</a>
        {/if}
      {/snippet}
    </Notice>
    <ErrorText text={action.error} />
    <ConfirmButton
      label="Remove questions"
      question="Remove every question?"
      quiet
      act={() => leaguesApi.removeQuestions(id).then(refresh)}
    >
      The board and report of the league’s castle go with them, and so do its games in play.
      {set.status === 'library' ? 'The set stays in the library.' : 'No copy of them is kept.'}
    </ConfirmButton>
  {:else}
    <Notice icon={Quill} title="The keepers await their lines" level={3}>
      {#if set}
        <a href={links.library(set.id)}><bdi>{set.name}</bdi></a> has no questions yet.
      {:else}
        Choose a set from your library, or upload two columns headed Question and Answer.
      {/if}
      Only you can see the answers.
    </Notice>
  {/if}
</Panel>
