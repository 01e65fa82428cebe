<script lang="ts">
  import { CASTLE, type ModeOf } from '@drawbridge/contract/constants';
  import { CASTLE_MODES } from '../../games/castle/modes.ts';
  import { ghostsOf } from '../../ghosts/open-race.ts';
  import { readPreference, savePreference } from '../../shell/preferences.ts';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import { formatTime } from '../../ui/format.ts';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import ModePicker from '../../ui/ModePicker.svelte';
  import NameForm from '../../ui/NameForm.svelte';

  let { mode = $bindable() }: { mode: ModeOf<'castle'> } = $props();

  const MODE_PREFERENCE = 'castle-mode';
  const preferred = CASTLE_MODES.find(({ id }) => id === readPreference(MODE_PREFERENCE))?.id;
  if (preferred) mode = preferred;

  const { account, router } = getShell();
  let recognising = $state(recognise());

  const openIn = (id: string) =>
    account.me?.sessions.find(
      (session) =>
        session.game === 'castle' &&
        session.mode === id &&
        !(session.league ?? session.set ?? session.assignment),
    );
  const open = $derived(openIn(mode));

  async function recognise() {
    await account.refresh();
    if (!preferred) mode = CASTLE_MODES.find(({ id }) => openIn(id))?.id ?? mode;
  }

  function choose(chosen: typeof mode) {
    mode = chosen;
    savePreference(MODE_PREFERENCE, chosen);
  }

  function play() {
    const ghosts = open && ghostsOf(open);
    router.go(ghosts ? links.run(ghosts, mode) : links.play('castle', mode));
  }

  const restart = () => router.go(links.newGame('castle', mode));
</script>

<section class="parchment" aria-label="Play {CASTLE.title}">
  <ModePicker modes={CASTLE_MODES} bind:value={() => mode, choose} />
  <div class="start">
    {#await recognising}
      <p class="muted">The gaoler is checking the register…</p>
    {:then}
      {#if !account.me}
        <NameForm action="Play" onnamed={play} />
      {:else}
        <p>
          Welcome back, <b><bdi>{account.name}</bdi></b>.
          {#if open}Your clock has passed {formatTime(open.elapsedMs)}.{/if}
        </p>
        <div class="actions">
          <button class="button primary" onclick={play}>{open ? 'Resume' : 'Play'}</button>
          {#if open}<button class="button" onclick={restart}>Start afresh</button>{/if}
        </div>
      {/if}
    {:catch error}
      <ErrorNotice {error} retry={() => (recognising = recognise())} level={3} />
    {/await}
  </div>
</section>

<style>
  section {
    text-align: left;
  }
  .start {
    display: grid;
    gap: 0.4rem;
    min-height: 4.75rem;
    margin-top: 0.75rem;
  }
  .actions {
    display: flex;
    gap: 0.6rem;
  }
  .actions .button {
    flex: auto;
  }
</style>
