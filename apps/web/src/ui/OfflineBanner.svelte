<script lang="ts">
  import { online } from 'svelte/reactivity/window';
  import Unplugged from '~icons/game-icons/unplugged';
  import { getShell } from '../shell/shell.ts';

  const { connection } = getShell();
</script>

<div role="status">
  {#if connection.offline || online.current === false}
    <p><Unplugged /> You are offline. Your game is safe, and will carry on by itself.</p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 10;
    inset: var(--bar-height) 0 auto;
    display: flex;
    gap: 0.6rem;
    align-items: center;
    justify-content: center;
    padding: 0.4rem var(--gutter);
    background: var(--wax);
    font-size: 1rem;
    line-height: 1.2;
    pointer-events: none;
    animation: fade-in 0.3s;
  }
</style>
