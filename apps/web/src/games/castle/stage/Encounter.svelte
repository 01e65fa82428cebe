<svelte:options namespace="svg" />

<!-- @component The dragon and the hero: she lands, and then either carries them off or dines. -->
<script lang="ts">
  import type { Status } from '@drawbridge/contract/constants';
  import Hero from '~icons/game-icons/hooded-figure';
  import Bones from '~icons/game-icons/skull-crossed-bones';
  import Dragon from '~icons/game-icons/wyvern';

  let { status }: { status: Status } = $props();
</script>

{#if status === 'won'}
  <g class="flight" color="#3a0d12">
    <Dragon x="50" y="52" width="200" height="200" />
    <g class="rider" color="#fff6dc"><Hero x="104" y="102" width="54" height="54" /></g>
  </g>
{:else}
  <g class="landing" color="#3a0d12">
    <g transform="scale(-1 1)"><Dragon x="-285" y="56" width="270" height="270" /></g>
  </g>
  {#if status === 'lost'}
    <g class="remains" color="#f6ebd0"><Bones x="-182" y="266" width="48" height="48" /></g>
    <g class="fire">
      <path
        d="M104 146Q-40 170-150 214l24 14-84 24 44 14-50 40q100 20 160-36T104 146z"
        fill="#f0701f"
      />
      <path d="M104 146Q-30 190-110 240l20 6-60 40q60-4 100-42T104 146z" fill="#ffe08a" />
    </g>
  {:else}
    <g color="#f6ebd0"><Hero x="-205" y="230" width="86" height="86" /></g>
  {/if}
{/if}

<style>
  .landing {
    animation: land 0.9s cubic-bezier(0.3, 0.6, 0.4, 1.15);
  }
  .flight {
    animation: take-off 1.6s ease-in-out;
  }
  .rider {
    filter: drop-shadow(0 0 2px #3a0d12) drop-shadow(0 0 1px #3a0d12);
  }
  .remains {
    animation: fade-in 0.4s 1s backwards;
  }
  .fire {
    opacity: 0;
    transform-origin: 104px 146px;
    animation: breathe 1.5s 0.3s;
  }
  @keyframes land {
    from {
      translate: 260px -340px;
    }
  }
  @keyframes take-off {
    from {
      translate: -150px 90px;
    }
  }
  @keyframes breathe {
    0% {
      scale: 0;
    }
    25%,
    70% {
      opacity: 1;
      scale: 1;
    }
  }
</style>
