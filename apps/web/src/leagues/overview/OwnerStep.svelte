<!-- @component What a league needs of its owner next. -->
<script lang="ts">
  import type { League, MarkBook } from '@drawbridge/contract';
  import Scroll from '~icons/game-icons/scroll-quill';
  import Seal from '~icons/game-icons/wax-seal';
  import { timingOf } from '../../marks/words.ts';
  import { links } from '../../shell/routes.ts';
  import NextStep from './NextStep.svelte';

  let { league, assignments }: { league: League; assignments: MarkBook['assignments'] } = $props();

  const { id, memberCount, questionCount } = $derived(league);
  const appealed = $derived(assignments.find(({ appeals }) => appeals));
  const open = $derived(assignments.find(({ status }) => status === 'open'));
</script>

{#if appealed}
  <NextStep
    icon={Seal}
    title="{appealed.appeals === 1 ? 'An appeal' : `${appealed.appeals} appeals`} to decide"
    about="In “{appealed.name}”, an answer that was marked wrong may be right."
  >
    <a class="button primary" href={links.leagues(id, 'marks', appealed.id)}>See the appeals</a>
  </NextStep>
{:else if memberCount === 1}
  <NextStep
    icon={Seal}
    title="Invite your members"
    about="Show them the code below, or send its link. They need only give a name."
  />
{:else if open}
  <NextStep icon={Scroll} eyebrow="Open now" title={open.name} about={timingOf(open)}>
    <a class="button primary" href={links.leagues(id, 'marks', open.id)}>See the marks</a>
  </NextStep>
{:else if questionCount === 0 && assignments.length === 0}
  <NextStep
    icon={Scroll}
    title="Choose your questions"
    about="Pick a set or upload a spreadsheet, and the league gets a castle that asks it."
  >
    <a class="button primary" href={links.leagues(id, 'questions')}>Choose questions</a>
  </NextStep>
{:else}
  <NextStep
    icon={Scroll}
    title="Give an assignment"
    about="Each member is asked every question of a set, and you get a mark for each."
  >
    <a class="button primary" href={links.leagues(id, 'give')}>Choose a set to give</a>
  </NextStep>
{/if}
