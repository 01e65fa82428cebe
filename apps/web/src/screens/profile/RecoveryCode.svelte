<script lang="ts">
  import { getShell } from '../../shell/shell.ts';
  import { copyField } from '../../ui/clipboard.ts';
  import { takeFocus } from '../../ui/focus.ts';
  import Entry from './Entry.svelte';
  import { Errand } from '../../ui/errand.svelte.ts';

  const { api } = getShell();
  const errand = new Errand();
  let code = $state<string>();
  let field = $state<HTMLInputElement>();

  async function issue() {
    ({ code } = await api.recoveryCode());
    return 'Keep it safe: it is shown only once, and whoever has it can play as you.';
  }

  async function copy() {
    return field && (await copyField(field)) ? 'Copied.' : 'Copy the selected code.';
  }
</script>

<Entry
  title="Recovery code"
  about="Enter it under “Played before?” to carry your name to another device. A new code replaces any that you had."
  {errand}
>
  {#if code}
    <div>
      <input
        bind:this={field}
        class="field"
        aria-label="Your recovery code"
        readonly
        value={code}
        {@attach takeFocus}
      />
      <button class="button" onclick={() => errand.run(copy)}>Copy</button>
    </div>
  {:else}
    <button class="button" onclick={() => errand.run(issue)}>Get a code</button>
  {/if}
</Entry>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  input {
    flex: 1 1 17rem;
    font: 700 1rem var(--code-font);
    text-align: center;
  }
</style>
