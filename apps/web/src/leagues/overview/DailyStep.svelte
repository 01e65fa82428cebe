<!-- @component Today's castle or, for whoever has had their one try, the ordinary one. -->
<script lang="ts">
  import { CASTLE, DAILY_MODE } from '@drawbridge/contract/constants';
  import Torch from '~icons/game-icons/torch';
  import { useToday } from '../../daily/today.svelte.ts';
  import { links } from '../../shell/routes.ts';
  import NextStep from './NextStep.svelte';

  const today = useToday();
  const status = $derived(today.current?.tries.find(({ game }) => game === 'castle')?.status);
</script>

{#if status && status !== 'playing'}
  <NextStep icon={Torch} title={CASTLE.title} about="Your best counts on this league’s boards.">
    <a class="button primary" href={links.play('castle')}>Play</a>
  </NextStep>
{:else}
  <NextStep
    icon={Torch}
    title="Today’s castle"
    about="The same for everyone, with one try each. It counts on this league’s daily board."
  >
    <a class="button primary" href={links.play('castle', DAILY_MODE)}>
      {status ? 'Resume' : 'Play'} today’s castle
    </a>
  </NextStep>
{/if}
