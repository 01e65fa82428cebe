<script lang="ts">
  import type { OptionsOf } from '@drawbridge/contract';
  import { faultInHeroName } from '@drawbridge/contract/constants';
  import { onMount, untrack } from 'svelte';
  import PlayFrame from '../../play/PlayFrame.svelte';
  import { usePlay } from '../../play/use-play.svelte.ts';
  import { getShell } from '../../shell/shell.ts';
  import Ending from './Ending.svelte';
  import Exploring from './Exploring.svelte';
  import { ISLAND_TINT } from './look.ts';
  import { tuneAfter } from './sounds.ts';

  interface Props {
    mode: string;
    /** A new hero. Without one, the adventure under way is resumed. */
    options?: OptionsOf<'island'>;
    /** Called when there is none to resume. */
    onnone: () => void;
  }
  let { mode, options, onnone }: Props = $props();

  const { announcer, sound } = getShell();
  const play = usePlay({
    game: 'island',
    mode: untrack(() => mode),
    onMove(session) {
      announcer.say(
        session.events
          .slice(1)
          .map(({ text }) => text)
          .join(' '),
      );
      sound.play(tuneAfter(session));
    },
  });

  onMount(() => void (options ? play.start(options) : play.resume()));
  $effect(() => {
    if (!play.session && !play.busy && !play.failure) onnone();
  });

  // A player's own name may be longer than a hero's, and is the default anyway.
  const again = (name: string, className: string) =>
    play.resumeOrStart({ className, heroName: faultInHeroName(name) ? undefined : name });
</script>

<PlayFrame game="island" {play} tint={ISLAND_TINT} canQuit={!play.session?.view.battle}>
  {#snippet children(session)}
    {#key session.id}
      {#if session.status === 'playing'}
        <Exploring {session} {play} />
      {:else}
        <Ending {session} again={() => again(session.view.hero.name, session.view.hero.class)} />
      {/if}
    {/key}
  {/snippet}
</PlayFrame>
