<!-- @component The author's leagues, each of which can be told to ask this set. -->
<script lang="ts">
  import type { League } from '@drawbridge/contract';
  import { LIMITS } from '@drawbridge/contract/constants';
  import type { Live } from '../../api/live.svelte.ts';
  import { leaguesApi } from '../../leagues/api.ts';
  import LineForm from '../../leagues/LineForm.svelte';
  import Panel from '../../leagues/Panel.svelte';
  import AskSet from '../../leagues/questions/AskSet.svelte';
  import { links } from '../../shell/routes.ts';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import type { Editor } from '../editor/editor.svelte.ts';

  let { editor, owned }: { editor: Editor; owned: Live<League[]> } = $props();

  let made = $state(0);

  async function refresh() {
    await Promise.all([owned.refresh(), editor.refresh()]);
  }

  async function create(name: string) {
    const { id } = await leaguesApi.create(name);
    await leaguesApi.chooseSet(id, editor.set.id).finally(refresh);
    made++;
  }
</script>

<Panel title="Ask it in a league">
  <p class="muted">
    Any number of leagues can ask one set in their castles, and an edit reaches them all.
  </p>
  {#if owned.failure}
    <ErrorNotice error={owned.failure} level={3} retry={() => owned.refresh()} />
  {:else if owned.value?.length}
    <ul class="plain-list">
      {#each owned.value as league (league.id)}
        {const asked = $derived(league.owned?.set)}
        <li>
          <p>
            <a href={links.leagues(league.id)}><bdi>{league.name}</bdi></a>
            {#if asked?.id !== editor.set.id}
              <span class="muted">asks <bdi>{asked?.name ?? 'the ordinary questions'}</bdi></span>
            {/if}
          </p>
          <AskSet {league} set={editor.set} subject="in {league.name}" {refresh} />
        </li>
      {/each}
    </ul>
  {/if}
  {#key made}
    <LineForm
      label="Name of a new league"
      action="Create"
      maxlength={LIMITS.leagueNameLength}
      submit={create}
    />
  {/key}
</Panel>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
    align-items: center;
    min-height: 4rem;
    padding-block: 0.4rem;
    border-bottom: 1px solid var(--line);
  }
  li p {
    flex: 1 8rem;
    overflow-wrap: anywhere;
  }
  a {
    font-weight: 600;
  }
</style>
