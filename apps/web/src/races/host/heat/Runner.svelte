<!-- @component One racer's piece and name. It hops at a step, and tumbles behind bars at a fall. -->
<script lang="ts">
  import Wings from '~icons/game-icons/angel-wings';
  import Crown from '~icons/game-icons/crown';
  import Bones from '~icons/game-icons/skull-crossed-bones';
  import { emblemOf } from '../../parts/emblems.ts';
  import Token from '../../parts/Token.svelte';
  import { isAwayMidRun } from '../../words.ts';
  import type { Spot } from './course.ts';
  import type { News } from './news.ts';

  let { spot, news }: { spot: Spot; news: News | undefined } = $props();

  const { racer, x, y, size, label } = $derived(spot);
  const { run, name } = $derived(racer);
  const leads = $derived(run?.place === 1 && run.furthest > 0);
  const medal = $derived(run?.timeMs !== undefined && run.place <= 3 && run.place);
</script>

<div
  class={['runner', { named: label, prominent: leads || medal, away: isAwayMidRun(racer) }]}
  style:translate="{x}px {y}px"
  style:--piece="{size}px"
  style:--colour={emblemOf(racer).colour}
>
  {#key news}
    <div class={['piece', news?.kind]}>
      {#if run?.flew}<span class="wings"><Wings /></span>{/if}
      {#if run?.flew === false}
        <span class="bones"><Bones /></span>
      {:else}
        <Token {racer} />
      {/if}
      {#if leads}<span class="crown"><Crown /></span>{/if}
      {#if medal}<b>{medal}</b>{/if}
    </div>
  {/key}
  {#if label}<bdi class={label.side} style:max-width="{label.width}px">{name}</bdi>{/if}
</div>

<style>
  .runner {
    position: absolute;
    transition: translate 0.7s ease-in-out;
  }
  .named {
    z-index: 1;
  }
  .prominent {
    z-index: 2;
  }
  .away .piece {
    opacity: 0.45;
  }
  .piece {
    position: absolute;
    display: grid;
    place-items: center;
    border-radius: 50%;
    box-shadow: 0 0.2em 0.2em #0009;
    font-size: calc(var(--piece) / 1.5);
    translate: -50% -50%;
  }
  .piece::after {
    position: absolute;
    inset: -0.15em;
    content: '';
    opacity: 0;
  }
  .wings,
  .crown {
    position: absolute;
    display: grid;
  }
  .wings {
    z-index: -1;
    margin-top: -0.2em;
    color: #fff6dc;
    font-size: 2.3em;
  }
  .crown {
    top: -0.8em;
    color: var(--flame);
    filter: drop-shadow(0 0 1px #000);
  }
  .bones {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border-radius: 50%;
    background: #1c0b0b;
    box-shadow: inset 0 0 0 0.08em var(--colour);
  }
  b {
    position: absolute;
    bottom: -0.2em;
    left: -0.6em;
    width: 1.2em;
    border-radius: 50%;
    background: var(--wax);
    box-shadow: 0 0 0 0.08em var(--flame);
    font-size: 0.65em;
    line-height: 1.2;
    text-align: center;
  }
  bdi {
    position: absolute;
    padding-inline: 0.25em;
    overflow: hidden;
    border-radius: 0.3em;
    background: #0f0c14d9;
    color: var(--colour);
    font-weight: 700;
    line-height: 1.15;
    text-overflow: ellipsis;
    white-space: nowrap;
    translate: 0 -50%;
  }
  .left {
    right: calc(var(--piece) / 2 + 0.1em);
  }
  .right {
    left: calc(var(--piece) / 2 + 0.1em);
  }
  .stepped,
  .overtook,
  .led,
  .finished {
    animation: hop 0.35s 2 ease-out;
  }
  .joined,
  .eaten,
  .flew {
    animation: pop-in 0.5s var(--spring);
  }
  .overtook::after,
  .led::after,
  .finished::after {
    border: 0.1em solid #ffe9a8;
    border-radius: 50%;
    animation: ring 0.7s 0.5s ease-out;
  }
  .fell {
    animation: tumble 0.7s;
  }
  .fell::after {
    border-block: 0.12em solid #d8d2e4;
    background: repeating-linear-gradient(90deg, #d8d2e4 0 0.12em, #b8140a99 0 0.42em);
    animation: slam 1.6s 0.6s;
  }
  @keyframes hop {
    50% {
      transform: translateY(-0.5em) rotate(8deg) scale(1.15);
    }
  }
  @keyframes ring {
    from {
      opacity: 1;
    }
    to {
      scale: 2.6;
    }
  }
  @keyframes tumble {
    to {
      transform: rotate(-1turn);
    }
  }
  @keyframes slam {
    0% {
      translate: 0 -1.5em;
    }
    10%,
    80% {
      opacity: 1;
      translate: 0;
    }
  }
</style>
