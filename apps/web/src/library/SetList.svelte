<!-- @component Where hosts and teachers start: their sets, a new one, and the way to leagues. -->
<script lang="ts">
  import type { SetSummary } from '@drawbridge/contract';
  import { LIMITS } from '@drawbridge/contract/constants';
  import Quill from '~icons/game-icons/scroll-quill';
  import Columns from '../leagues/Columns.svelte';
  import LineForm from '../leagues/LineForm.svelte';
  import Panel from '../leagues/Panel.svelte';
  import RecoveryOffer from '../screens/profile/RecoveryOffer.svelte';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { formatDay, plural } from '../ui/format.ts';
  import Loading from '../ui/Loading.svelte';
  import NameForm from '../ui/NameForm.svelte';
  import Notice from '../ui/Notice.svelte';
  import { setsApi } from './api.ts';
  import Frame from './Frame.svelte';
  import ReadyMade from './ReadyMade.svelte';

  const { account, router } = getShell();
  let loading = $state(load());

  async function load() {
    await account.refresh();
    return account.me && setsApi.mine();
  }

  async function create(name: string) {
    router.go(links.library((await setsApi.create(name)).id));
  }

  const factsOf = ({ questionCount, marking, leagues, shareCode, changedAt }: SetSummary) =>
    [
      plural(questionCount, 'question'),
      marking !== 'forgiving' && `${marking} marking`,
      leagues.length > 0 && `asked in ${leagues.map(({ name }) => name).join(', ')}`,
      shareCode && 'shared',
      changedAt && formatDay(changedAt),
    ]
      .filter(Boolean)
      .join(' · ');

  const megabytes = (bytes: number) => Math.ceil((10 * bytes) / 1024 ** 2) / 10;
</script>

<Frame title="The library">
  {#snippet lead()}Write your questions once, and ask them of every class, club or party.{/snippet}

  {#await loading}
    <Loading />
  {:then library}
    {#if library?.sets.length}<RecoveryOffer />{/if}
    <Columns share={0.4}>
      {#snippet first()}
        <Panel title="Start a set" surface="parchment">
          {#if !library}
            <p class="muted">First, what should your players call you?</p>
            <NameForm action="Next" onnamed={() => (loading = load())} />
          {:else if library.writable}
            <p class="muted">Then type its questions, paste them, or import a file.</p>
            <LineForm
              label="Set name"
              action="Create"
              maxlength={LIMITS.setNameLength}
              submit={create}
            />
          {:else}
            <p>
              The site’s host has turned off players’ own questions. Any set that you have can still
              be played and downloaded.
            </p>
          {/if}
        </Panel>
      {/snippet}

      {#snippet second()}
        <Panel title="Your sets">
          {#if library?.sets.length}
            <ul class="plain-list">
              {#each library.sets as set (set.id)}
                <li>
                  <a href={links.library(set.id)}><bdi>{set.name}</bdi></a>
                  <p class="muted">{factsOf(set)}</p>
                </li>
              {/each}
            </ul>
          {:else}
            <Notice icon={Quill} title="The shelves are bare" level={3}>
              Only you can read a set, unless you share it.
            </Notice>
          {/if}
          {#if library}
            <p class="muted quota">
              You have used {library.used.sets} of {LIMITS.setsOwned} sets,
              {megabytes(library.used.bytes)} of {megabytes(LIMITS.libraryBytes)} MB of text and {megabytes(
                library.used.pictureBytes,
              )} of {megabytes(LIMITS.libraryPictureBytes)} MB of pictures. A set holds up to {LIMITS.setQuestions}
              questions.
            </p>
          {/if}
        </Panel>
        <ReadyMade writable={!!library?.writable} />
        <Panel title="Ask them of others">
          <p class="muted">
            A league gives a group its own castle and boards, and you a report of their answers.
          </p>
          <a class="button" href={links.leagues()}>Your leagues</a>
        </Panel>
      {/snippet}
    </Columns>
  {:catch error}
    <ErrorNotice {error} level={3} retry={() => (loading = load())} />
  {/await}
</Frame>

<style>
  li {
    padding-block: 0.5rem;
    border-bottom: 1px solid #ffffff14;
    overflow-wrap: anywhere;
  }
  li a {
    font-size: 1.25rem;
    font-weight: 600;
  }
  li p,
  .quota {
    font-size: 1rem;
  }
</style>
