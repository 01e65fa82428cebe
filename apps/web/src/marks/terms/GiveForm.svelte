<!-- @component Gives a set to one or more leagues, and then says where to find the marks. -->
<script lang="ts">
  import type { SetSummary } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import Scroll from '~icons/game-icons/scroll-quill';
  import { links } from '../../shell/routes.ts';
  import { plural } from '../../ui/format.ts';
  import Notice from '../../ui/Notice.svelte';
  import { marksApi } from '../api.ts';
  import Form from '../parts/Form.svelte';
  import { changeOf, draftOf, termsOf } from './draft.ts';
  import { formatMoment } from './moments.ts';
  import TermsFields from './TermsFields.svelte';

  interface Props {
    sets: Pick<SetSummary, 'id' | 'name' | 'questionCount'>[];
    leagues: { id: string; name: string }[];
    /** The league whose page this is, which always gets it. */
    home?: string;
  }
  let { sets, leagues, home }: Props = $props();

  const onlyId = (list: { id: string }[]) => (list.length === 1 ? list[0]?.id : undefined);
  let setId = $state(untrack(() => onlyId(sets) ?? ''));
  let ticked = $state(untrack(() => [home ?? onlyId(leagues) ?? []].flat()));
  let draft = $state(draftOf());
  let outcome = $state.raw<{ given: { id: string; league: string }[]; opensAt?: string | null }>();

  const set = $derived(sets.find(({ id }) => id === setId));
  const listed = $derived(
    [...leagues].sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })),
  );
  const random = crypto.getRandomValues(new Uint32Array(4)).join('-');
  let tries = 0;

  async function give() {
    const first = home ?? ticked[0];
    if (!first) throw new Error('Tick at least one league.');
    const terms = changeOf(draft, draftOf());
    tries++;
    const { given } = await marksApi.give(first, {
      ...terms,
      set: setId,
      alsoLeagues: ticked.filter((id) => id !== first),
      key: `${random}/${setId}`,
    });
    // An earlier try whose reply was lost may have given it, on terms that have since been edited.
    for (const { id, league } of tries > 1 ? given : []) {
      const name = terms.name ?? set?.name;
      await marksApi.change({ id, league: { id: league } }, { ...termsOf(draft), name });
    }
    outcome = { given, opensAt: terms.opensAt };
  }

  const arrive = (element: HTMLElement) => element.focus();
</script>

{#if outcome}
  {const { given, opensAt } = $derived(outcome)}
  <div tabindex="-1" {@attach arrive}>
    <Notice icon={Scroll} title="The assignment is given" level={3}>
      Members find <b><bdi>{draft.name.trim() || set?.name}</bdi></b> on their league’s page{opensAt
        ? `, and can begin on ${formatMoment(opensAt)}`
        : ''}.
      {#snippet actions()}
        {#each given as { id, league } (id)}
          <a class="button" href={links.leagues(league, 'marks', id)}>
            <span>Marks for <bdi>{leagues.find((each) => each.id === league)?.name}</bdi></span>
          </a>
        {/each}
      {/snippet}
    </Notice>
  </div>
{:else}
  <Form action="Give it{ticked.length > 1 ? ` to ${ticked.length} leagues` : ''}" submit={give}>
    <div>
      <label>
        <span class="eyebrow">Set</span>
        <select class="field" required bind:value={setId}>
          <option value="" disabled>Choose a set</option>
          {#each sets as { id, name, questionCount } (id)}
            <option value={id} disabled={questionCount === 0}>
              {name} ({plural(questionCount, 'question')})
            </option>
          {/each}
        </select>
      </label>
      <p class="muted">
        Everyone is asked every question, as it stands now, and is marked on their first answer.
      </p>
    </div>

    {#if !home || leagues.length > 1}
      <fieldset>
        <legend class="eyebrow">Leagues</legend>
        <div class="leagues">
          {#each listed as { id, name } (id)}
            <label class="tick">
              <input type="checkbox" value={id} disabled={id === home} bind:group={ticked} />
              <bdi>{name}</bdi>
            </label>
          {/each}
        </div>
      </fieldset>
    {/if}

    <TermsFields bind:draft defaultName={set?.name} />
  </Form>
{/if}

<style>
  select {
    font-family: inherit;
    font-variant-numeric: lining-nums;
    text-overflow: ellipsis;
  }
  p {
    margin-top: 0.2rem;
    font-size: 1rem;
  }
  .leagues {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 100%), 1fr));
    gap: 0.6rem 1rem;
  }
  bdi {
    overflow-wrap: anywhere;
  }
</style>
