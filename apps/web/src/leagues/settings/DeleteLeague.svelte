<!-- @component Deletes a league, once it has said what goes with it. -->
<script lang="ts">
  import type { League, MarkHolder } from '@drawbridge/contract';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import { leaguesApi } from '../api.ts';
  import ConfirmButton from '../ConfirmButton.svelte';
  import { describeMarks } from '../marks-lost.ts';

  let { league }: { league: League } = $props();

  const { router } = getShell();
  const set = $derived(league.owned?.set);
  let holders = $state<MarkHolder[]>([]);

  async function countMarks() {
    ({ holders } = await leaguesApi.losses(league.id));
  }

  async function remove() {
    await leaguesApi.delete(league.id);
    router.go(links.leagues());
  }
</script>

<ConfirmButton
  label="Delete league"
  question="Delete this league?"
  before={countMarks}
  act={remove}
>
  {#if holders.length > 0}
    <b>This deletes {describeMarks(holders)}.</b> Download the mark book first if you need them.
  {/if}
  Its assignments, races, report and castle games are gone for good.
  {#if set?.status === 'library'}
    Its set stays in {set.keeper ? `${set.keeper}’s` : 'your'} library.
  {:else if set}
    So is its set, “<bdi>{set.name}</bdi>”.
  {/if}
  Members keep their other results.
</ConfirmButton>
