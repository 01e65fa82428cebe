<!-- @component What follows a daily try, in place of playing again: sharing it, and the next one. -->
<script lang="ts">
  import type { Session } from '@drawbridge/contract';
  import { DAILY_MODE } from '@drawbridge/contract/constants';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import ShareButton from '../ui/ShareButton.svelte';
  import Countdown from './Countdown.svelte';
  import { shareText } from './share-text.ts';
  import { useToday } from './today.svelte.ts';

  let { session }: { session: Session } = $props();

  const { router } = getShell();
  const today = useToday();
  const daily = $derived(today.current);
  const isTodays = $derived(daily && daily.day === session.day);
  const streak = $derived(isTodays ? daily?.streak.current : undefined);
  const puzzle = $derived(links.play(session.game, DAILY_MODE));

  // Midnight unseals the answers, so the try is read afresh.
  let wasTodays = false;
  $effect(() => {
    if (wasTodays && !isTodays) router.sync();
    wasTodays = isTodays === true;
  });
</script>

<div>
  <ShareButton text={shareText(session, new URL(puzzle, location.href).href, streak)}>
    Share result
  </ShareButton>
  {#if isTodays}
    <p class="muted">
      <b>{streak}-day streak.</b> The next puzzle comes in
      <Countdown {today} />, and any answers are sealed until then.
      <a href={links.home()}>More to play</a>
    </p>
  {:else if daily}
    <a class="button" href={puzzle}>Today’s puzzle</a>
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.6rem;
  }
  p {
    font-size: 1rem;
    line-height: 1.2;
  }
</style>
