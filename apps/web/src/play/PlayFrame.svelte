<!-- @component
  The frame of a game in play: top bar, clock, giving up, and the loading and failure screens.
  For layouts that must fit above a phone's keyboard, it sets `--visible-height`, and the class
  `cramped` when little room is left.
-->
<script lang="ts" generics="Id extends GameId">
  import type { Session } from '@drawbridge/contract';
  import { GAMES, type GameId } from '@drawbridge/contract/constants';
  import type { Snippet } from 'svelte';
  import Flag from '~icons/game-icons/flying-flag';
  import { hasCode } from '../api/api-error.ts';
  import Clock from '../ui/Clock.svelte';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import { keepFocus } from '../ui/focus.ts';
  import Loading from '../ui/Loading.svelte';
  import Mishap from '../ui/Mishap.svelte';
  import Page from '../ui/Page.svelte';
  import { VisibleHeight } from '../ui/visible-height.ts';
  import type { Play } from './play.svelte.ts';

  interface Props {
    game: Id;
    play: Play<Id>;
    /** The scene's colour. */
    tint?: string;
    /** False while the rules forbid giving up. */
    canQuit?: boolean;
    /** True while the rules hold the clock still, though the game goes on. */
    clockStopped?: boolean;
    /** The middle of the top bar. */
    progress?: Snippet<[Session<Id>]>;
    /** Shown while there is no session, by a game that opens on a menu. */
    menu?: Snippet;
    children: Snippet<[Session<Id>]>;
  }
  let {
    game,
    play,
    tint,
    canQuit = true,
    clockStopped = false,
    progress,
    menu,
    children,
  }: Props = $props();

  const CRAMPED_BELOW_PX = 480;
  const visible = new VisibleHeight();
  const session = $derived(play.session);
  const cramped = $derived(visible.current < CRAMPED_BELOW_PX);
  let quitting = $state(false);

  /** A game that is gone, as a league's goes with its membership, needs its screen opened anew. */
  const retry = () => (hasCode(play.failure, 'not_found') ? location.reload() : play.retry());

  // The browser scrolled to where the field stood before the layout shrank.
  $effect(() => {
    if (!cramped) return;
    scrollTo(0, 0);
    document.activeElement?.scrollIntoView({ block: 'nearest' });
  });
</script>

<Page title={GAMES[game].title} {tint} footer={false}>
  {#snippet bar()}
    <div class="progress">
      {#if session}{@render progress?.(session)}{/if}
    </div>
    {#if session}
      <Clock
        read={() => (clockStopped ? session.elapsedMs : play.elapsedMs())}
        running={session.status === 'playing'}
      />
    {/if}
    {#if session?.status === 'playing' && canQuit}
      <button
        class="icon-button"
        aria-label="Give up"
        title="Give up"
        onmousedown={keepFocus}
        onclick={() => (quitting = true)}
      >
        <Flag />
      </button>
    {/if}
  {/snippet}

  {#if play.failure}
    <Mishap error={play.failure} {retry} />
  {:else if session}
    <div
      class={['game', { cramped }]}
      style:--visible-height="{visible.current}px"
      aria-busy={play.busy}
    >
      <h1 class="visually-hidden">{GAMES[game].title}</h1>
      {@render children(session)}
    </div>
  {:else if menu && !play.busy}
    {@render menu()}
  {:else}
    <Loading />
  {/if}
</Page>

{#if quitting}
  <ConfirmDialog
    title="Give up?"
    confirm="Give up"
    cancel="Keep going"
    onconfirm={() => play.move({ type: 'quit' })}
    onclose={() => (quitting = false)}
  >
    {session?.day
      ? 'Your one try at this puzzle ends here.'
      : 'This game ends here, and stays off the leaderboard.'}
    {#if !clockStopped}The clock runs on while you think.{/if}
  </ConfirmDialog>
{/if}

<style>
  .progress {
    display: flex;
    flex: 1;
    justify-content: center;
    min-width: 0;
  }
  .game {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
</style>
