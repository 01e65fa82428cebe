<script lang="ts">
  import Scroll from '~icons/game-icons/scroll-unfurled';
  import Glow from '../../../ui/scenery/Glow.svelte';

  let { opened }: { opened: boolean } = $props();
</script>

<svg
  class={{ opened }}
  viewBox="0 0 100 80"
  role="img"
  aria-label={opened ? 'The open chest' : 'A locked chest'}
>
  <Glow x={50} y={36} r={90} colour="#ffd37a" strength={opened ? 0.8 : 0.35} />
  <g class="lid">
    <path d="M6 40V28Q6 8 26 8h48q20 0 20 20v12z" fill="#8a4a20" />
    <path d="M20 9h9v31h-9zM71 9h9v31h-9zM5 35h90v6H5z" fill="#e8ab45" />
  </g>
  {#if opened}
    <path d="M13 38V26q0-14 14-14h46q14 0 14 14v12z" fill="#2b1406" />
    <path d="M13 34h74l7 7H6z" fill="#ffe9a8" />
    <g class="scroll" color="#fff6dc"><Scroll x="27" y="-22" width="46" height="46" /></g>
  {/if}
  <path d="M6 41h88v37H6z" fill="#6e3816" />
  <path d="M6 54h88M6 66h88" stroke="#3d1d09" />
  <path d="M20 41h9v37h-9zM71 41h9v37h-9zM5 73h90v6H5zM41 38h18v16l-9 7-9-7z" fill="#e8ab45" />
  <path d="M50 46v7" stroke="#2b1d0e" stroke-width="4" stroke-linecap="round" />
</svg>

<style>
  svg {
    width: 29cqh;
    margin-left: -18cqh;
    overflow: visible;
    animation: pop-in 0.35s var(--spring);
  }
  .lid {
    transform-origin: 50px 41px;
    transition: all 0.3s;
  }
  .opened .lid {
    filter: brightness(0.8);
    transform: scaleY(1.15);
  }
  .scroll {
    animation: rise 0.45s var(--spring);
  }
  @keyframes rise {
    from {
      translate: 0 56px;
    }
  }
</style>
