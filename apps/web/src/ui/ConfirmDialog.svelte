<!-- @component A modal question, open for as long as it is rendered. The safe answer has the focus. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';

  interface Props {
    title: string;
    confirm: string;
    cancel: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }
  let { title, confirm, cancel, onconfirm, onclose, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;
  onMount(() => dialog.showModal());
</script>

<dialog
  bind:this={dialog}
  class="parchment"
  aria-labelledby="{id}-title"
  aria-describedby="{id}-text"
  {onclose}
>
  <h2 id="{id}-title">{title}</h2>
  <p id="{id}-text">{@render children()}</p>
  <form method="dialog">
    <button class="button primary">{cancel}</button>
    <button class="button" onclick={onconfirm}>{confirm}</button>
  </form>
</dialog>

<style>
  dialog {
    width: min(100% - 2rem, 27rem);
    margin: auto;
    border: 0;
    animation: fade-in 0.15s;
  }
  dialog::backdrop {
    background: #0f0c14cc;
  }
  p {
    margin-block: 0.5rem 1.25rem;
  }
  form {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.75rem;
  }
  .button {
    padding-inline: 0.5em;
  }
</style>
