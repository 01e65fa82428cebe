<!-- @component The story so far, beside whatever the player must do next. -->
<script lang="ts">
  import type { CastleMove, Session } from '@drawbridge/contract';
  import { modeTitle } from '@drawbridge/contract/constants';
  import type { Snippet } from 'svelte';
  import { findEvent } from '../events.ts';
  import Miss from '../Miss.svelte';
  import CallCoin from './CallCoin.svelte';
  import OpenChest from './OpenChest.svelte';
  import Question from './Question.svelte';
  import Roll from './Roll.svelte';
  import Trials from './Trials.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    session: Session<'castle'>;
    refusal?: string;
    move: (move: CastleMove) => Promise<boolean>;
    restart?: () => unknown;
    /** Heads the parchment. */
    children?: Snippet;
    /** The next move is kept back, and leaves the parchment to `children`. */
    isWaiting?: boolean;
  }
  let { session, refusal, move, restart, children, isWaiting }: Props = $props();

  const { view, events, mode, seq } = $derived(session);
  const judged = $derived(findEvent(events, 'judged'));
  const onScroll = $derived(
    view.trials.some(({ id, state }) => id === 'scroll' && state === 'current'),
  );
</script>

<div class="panel column">
  <div class="story">
    <p class="eyebrow">
      Level {view.level} · {session.assignment ? 'Assignment' : modeTitle('castle', mode)}
    </p>
    <h2>{view.title}</h2>
    <p class="muted">{view.story}</p>
  </div>

  <div class={['parchment', { scroll: onScroll }]}>
    {#if judged}
      {#key seq}<Verdict right={judged.right} />{/key}
    {/if}

    {@render children?.()}
    {#if isWaiting}
      <!-- Nothing more. -->
    {:else if view.question}
      <Question question={view.question} {move} />
    {:else if view.phase === 'chest'}
      <OpenChest open={() => move({ type: 'open' })} />
    {:else if view.coin}
      <CallCoin commitment={view.coin.commitment} call={(side) => move({ type: 'call', side })} />
    {:else}
      <Roll
        {view}
        fell={findEvent(events, 'fell') !== undefined}
        roll={() => move({ type: 'roll' })}
        {restart}
      />
    {/if}

    {#if view.miss}
      {#key seq}
        <Miss
          miss={view.miss}
          sessionId={session.id}
          isClockRunning
          appealKey={view.question ? undefined : 'A'}
        />
      {/key}
    {/if}

    {#if refusal}<p class="refusal" role="alert">{refusal}</p>{/if}
  </div>

  <div class="trials"><Trials trials={view.trials} keys={view.keys} /></div>
</div>

<style>
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding-block: 0.25rem 0.75rem;
  }
  .story .eyebrow {
    display: none;
    color: var(--tint);
  }
  .story .muted {
    font-size: 1rem;
    line-height: 1.2;
  }
  .parchment {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
  }
  .scroll::before,
  .scroll::after {
    position: absolute;
    inset: -0.35rem -0.45rem auto;
    height: 0.9rem;
    border-radius: 0.5rem;
    background: linear-gradient(#b98f4e, #fff6dc 40%, #a67b3c);
    box-shadow: 0 2px 4px #0006;
    content: '';
  }
  .scroll::after {
    inset: auto -0.45rem -0.35rem;
  }
  .trials {
    position: relative;
    margin-top: 0.2rem;
  }
  .refusal {
    color: var(--bad);
    font-weight: 600;
    line-height: 1.2;
  }
  @media (width < 34rem), (width < 48rem) and (height >= 30rem) {
    :global(.cramped) .panel {
      padding-top: 0.6rem;
    }
    :global(.cramped) .story {
      order: 1;
    }
  }
  @media (width >= 48rem) and (height >= 30rem) {
    .panel {
      grid-template: auto 1fr / minmax(0, 5fr) minmax(0, 7fr);
      gap: 1rem clamp(1.5rem, 4vw, 3rem);
      align-items: start;
      padding-top: 0.75rem;
    }
    .story .eyebrow {
      display: block;
    }
    h2 {
      margin-bottom: 0.4rem;
      font-size: 2.125rem;
    }
    .story .muted {
      font-size: 1.2rem;
      line-height: 1.3;
    }
    .parchment {
      grid-area: 1 / 2 / span 2;
      gap: 0.7rem;
    }
  }
  @media (width >= 34rem) and (height < 30rem) {
    .panel {
      display: contents;
    }
    .parchment {
      grid-area: 1 / 2 / span 3;
      padding: 0.75rem 1rem;
    }
    h2 {
      font-size: 1.125rem;
    }
  }
</style>
