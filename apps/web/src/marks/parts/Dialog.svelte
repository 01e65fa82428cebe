<!-- @component A modal sheet of parchment, open for as long as it is rendered. -->
<script lang="ts">
  import { onDestroy, onMount, tick, type Snippet } from 'svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }
  let { title, onclose, children }: Props = $props();

  const id = $props.id();
  const opener = document.activeElement;
  let dialog: HTMLDialogElement;
  let heading: HTMLElement;

  onMount(() => dialog.showModal());
  // Each step has its own title, and is read from the top.
  const step = $derived(title);
  $effect(() => {
    if (step) heading.focus();
  });
  // A dialog that is removed, and not closed, leaves focus nowhere.
  onDestroy(() => void tick().then(returnFocus));

  function returnFocus() {
    const target = opener?.isConnected ? opener : document.querySelector('main');
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }
</script>

<dialog bind:this={dialog} class="parchment" aria-labelledby={id} {onclose}>
  <header>
    <h2 {id} tabindex="-1" bind:this={heading}><bdi>{title}</bdi></h2>
    <button class="icon-button" aria-label="Close" onclick={onclose}>×</button>
  </header>
  {@render children()}
</dialog>

<style>
  dialog {
    width: min(100% - 1rem, 42rem);
    max-width: none;
    max-height: calc(100dvh - 1rem);
    margin: auto;
    border: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
    overscroll-behavior: contain;
    animation: fade-in 0.15s;
  }
  dialog::backdrop {
    background: #0f0c14cc;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-block: -0.5rem 0.4rem;
  }
  h2 {
    scroll-margin-top: 3rem;
  }
  button {
    width: 2.75rem;
    height: 2.75rem;
    margin-right: -0.6rem;
    font-size: 2rem;
    line-height: 1;
  }
</style>
