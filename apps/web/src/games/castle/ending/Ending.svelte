<script lang="ts">
  import type { Session } from '@drawbridge/contract';
  import EndScreen from '../../../ui/EndScreen.svelte';
  import CoinProof from './CoinProof.svelte';
  import LosersMessage from './LosersMessage.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    session: Session<'castle'>;
    /** The commitment shown before the call, if this page was open then. */
    sealed?: string;
    toBeat: number[];
    again: () => unknown;
  }
  let { session, sealed, toBeat, again }: Props = $props();

  const { status, view } = $derived(session);
  const question = $derived.by(() => {
    if (status === 'won') return "Congrats, you've won! Want to try again?";
    if (status === 'lost') return 'Oh no. You were eaten by the dragon. Care to try again?';
    return 'You gave up. Want to try again?';
  });

  let declined = $state(false);
</script>

{#if declined}
  <LosersMessage {again} />
{:else}
  <EndScreen
    {session}
    {question}
    story={view.story}
    onyes={again}
    onno={status === 'lost' ? () => (declined = true) : undefined}
  >
    <Summary {view} {toBeat}>
      {#if view.coin?.side && view.coin.nonce}
        <CoinProof
          commitment={sealed ?? view.coin.commitment}
          side={view.coin.side}
          nonce={view.coin.nonce}
        />
      {/if}
    </Summary>
  </EndScreen>
{/if}
