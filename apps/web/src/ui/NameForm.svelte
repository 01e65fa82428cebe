<!-- @component All the sign-up there is: a name and one button. -->
<script lang="ts">
  import { LIMITS } from '@drawbridge/contract/constants';
  import { untrack } from 'svelte';
  import { hasCode } from '../api/api-error.ts';
  import { ErrorMessage } from '../api/reconnect.svelte.ts';
  import { links } from '../shell/routes.ts';
  import { getShell } from '../shell/shell.ts';
  import { showWithField, takeFocus } from './focus.ts';

  interface Props {
    action: string;
    initial?: string;
    focused?: boolean;
    /** What to do with the name, if not to sign up with it. */
    submit?: (name: string) => Promise<unknown>;
    onnamed?: () => void;
  }
  let { action, initial = '', focused, submit, onnamed }: Props = $props();

  const { account } = getShell();
  const id = $props.id();
  let input: HTMLInputElement | null;
  let name = $state(untrack(() => initial));
  const failure = new ErrorMessage();
  const fault = $derived(failure.text);
  let suggestions = $state<string[]>([]);
  let sending = false;

  async function signUp(wanted: string) {
    if (sending) return;
    name = wanted;
    sending = true;
    failure.clear();
    try {
      if (!wanted) throw new Error('The gaoler needs a name for the register.');
      await (submit?.(wanted) ?? account.signUp(wanted));
      onnamed?.();
    } catch (error) {
      failure.show(error);
      suggestions = hasCode(error, 'name_taken') ? error.suggestions : [];
      input?.focus();
    } finally {
      sending = false;
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void signUp(name.trim());
  }
</script>

<form {onsubmit}>
  <label class="eyebrow" for={id}>Your name</label>
  <div class="row">
    <input
      bind:this={input}
      bind:value={name}
      {id}
      class="field"
      placeholder="{LIMITS.nameMinLength} to {LIMITS.nameMaxLength} characters"
      autocomplete="nickname"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={fault !== ''}
      aria-describedby="{id}-fault"
      {@attach focused && takeFocus}
    />
    <button class="button primary">{action}</button>
  </div>
  {#if !account.me}<a href={links.recover()}>Played before?</a>{/if}
  <div {@attach fault !== '' && showWithField}>
    <p id="{id}-fault" class="fault" role="alert">{fault}</p>
    {#if suggestions.length > 0}
      <p class="suggestions">
        Play as
        {#each suggestions as suggestion (suggestion)}
          <button type="button" class="link-button" onclick={() => signUp(suggestion)}>
            {suggestion}
          </button>
        {/each}
      </p>
    {/if}
  </div>
</form>

<style>
  form {
    position: relative;
  }
  /* Beside the label, yet after the field in the tab order. */
  a {
    position: absolute;
    top: 0;
    right: 0;
    font-size: 1rem;
    line-height: 1.5rem;
  }
  .row {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.6rem;
    margin-top: 0.2rem;
  }
  .fault:not(:empty) {
    margin-top: 0.6rem;
    color: var(--bad);
    font-weight: 600;
    line-height: 1.2;
  }
  .suggestions {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.9rem;
    align-items: center;
  }
</style>
