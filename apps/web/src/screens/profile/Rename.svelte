<script lang="ts">
  import { untrack } from 'svelte';
  import { hasCode } from '../../api/api-error.ts';
  import { getShell } from '../../shell/shell.ts';
  import Entry from './Entry.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';

  let { name }: { name: string } = $props();

  const { account, api } = getShell();
  const action = new AsyncAction();
  let wanted = $state(untrack(() => name));

  async function rename() {
    try {
      const player = await api.rename(wanted.trim());
      if (account.me) account.me = { ...account.me, player };
      return `You are now ${player.name}, on the public boards.`;
    } catch (cause) {
      if (!hasCode(cause, 'name_taken') || cause.suggestions.length === 0) throw cause;
      throw new Error(`${cause.message} Free: ${cause.suggestions.join(', ')}.`, { cause });
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void action.run(rename);
  }
</script>

<Entry
  title="Your name"
  about="Your results follow you, and your old name becomes free for anyone. A league that knows you by another name keeps that."
  {action}
>
  <form {onsubmit}>
    <input
      bind:value={wanted}
      class="field"
      aria-label="New name"
      aria-invalid={action.error !== ''}
      autocomplete="nickname"
      autocorrect="off"
      spellcheck="false"
    />
    <button class="button">Rename</button>
  </form>
</Entry>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.6rem;
  }
</style>
