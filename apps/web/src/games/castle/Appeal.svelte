<!-- @component Lets the player dispute a wrong verdict. A click or its key leaves focus where it is. -->
<script lang="ts">
  import { messageOf } from '../../api/api-error.ts';
  import { useReconnect } from '../../api/reconnect.svelte.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import Hotkeys from '../../ui/Hotkeys.svelte';
  import { getAppeals } from './appeals.svelte.ts';

  interface Props {
    seq: number;
    key?: string;
    /** The id of the question, where there are several. */
    describedby?: string;
  }
  let { seq, key, describedby }: Props = $props();

  const appeals = getAppeals();
  const sent = $derived(appeals.isSent(seq));
  let failure = $state.raw<unknown>();
  const fault = $derived(failure ? messageOf(failure) : '');
  useReconnect(() => failure, send);

  async function send() {
    if (sent) return;
    failure = undefined;
    await appeals.send(seq).catch((error: unknown) => (failure = error));
  }
</script>

{#if key}<Hotkeys keys={{ [key.toLowerCase()]: send }} />{/if}

<p>
  <button
    class="link-button"
    aria-disabled={sent}
    aria-keyshortcuts={key}
    aria-describedby={describedby}
    onmousedown={keepFocus}
    onclick={send}
  >
    {sent ? 'Appealed.' : 'I was right'}
  </button>
  {#if key && !sent}<kbd aria-hidden="true">{key}</kbd>{/if}
  <span role="status" class={fault ? 'fault' : 'muted'}>
    {sent ? appeals.receipt : fault}
  </span>
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    font-size: 1rem;
    line-height: 1.2;
  }
  [aria-disabled='true'] {
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
    cursor: default;
  }
  .fault {
    color: var(--bad);
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
</style>
