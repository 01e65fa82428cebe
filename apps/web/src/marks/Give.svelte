<!-- @component A league's screen for giving an assignment. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import Scroll from '~icons/game-icons/scroll-quill';
  import { keepFresh, Live } from '../api/live.svelte.ts';
  import { leaguesApi } from '../leagues/api.ts';
  import Panel from '../leagues/Panel.svelte';
  import { setsApi } from '../library/api.ts';
  import { links } from '../shell/routes.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Loading from '../ui/Loading.svelte';
  import Notice from '../ui/Notice.svelte';
  import GiveForm from './terms/GiveForm.svelte';

  let { league }: { league: League } = $props();

  const choices = new Live(async () => {
    const [{ sets }, leagues] = await Promise.all([setsApi.mine(), leaguesApi.owned()]);
    return { sets, leagues };
  });
  void choices.refresh();
  keepFresh(() => choices.poll());

  const sets = $derived.by(() => {
    const own = choices.value?.sets ?? [];
    const asked = league.owned?.set;
    if (!asked || own.some(({ id }) => id === asked.id)) return own;
    return [{ ...asked, questionCount: league.questionCount }, ...own];
  });
</script>

<div>
  <Panel title="Give an assignment" surface="parchment">
    {#if !choices.value && choices.failure}
      <ErrorNotice error={choices.failure} level={3} retry={() => choices.refresh()} />
    {:else if !choices.value}
      <Loading />
    {:else if sets.some(({ questionCount }) => questionCount > 0)}
      <GiveForm {sets} leagues={choices.value.leagues} home={league.id} />
    {:else}
      <Notice icon={Scroll} title="First, some questions" level={3}>
        An assignment asks a set of yours. Write one, or bring one in from a spreadsheet, and then
        give it from its Use tab.
        {#snippet actions()}
          <a class="button primary" href={links.library()}>Make a set</a>
        {/snippet}
      </Notice>
    {/if}
  </Panel>
</div>

<style>
  div {
    width: min(100%, 44rem);
    margin-inline: auto;
  }
</style>
