<!-- @component A stack of fields, whose submission is one action at a time. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ErrorText from '../../leagues/ErrorText.svelte';
  import { AsyncAction } from '../../ui/async-action.svelte.ts';

  interface Props {
    action: string;
    submit: () => Promise<unknown>;
    /** A second button, which leaves the form. */
    back?: { label: string; act: () => void };
    children: Snippet;
  }
  let { action, submit, back, children }: Props = $props();

  const submission = new AsyncAction();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void submission.run(submit);
  }

  /** The next step's button may appear under it, and would be pressed unread. */
  function ignoreSecondTap(event: MouseEvent) {
    if (event.detail > 1) event.preventDefault();
  }
</script>

<form {onsubmit}>
  {@render children()}
  <ErrorText text={submission.error} />
  <div>
    {#if back}<button type="button" class="button" onclick={back.act}>{back.label}</button>{/if}
    <button class="button primary" onclick={ignoreSecondTap} aria-disabled={submission.busy}>
      {action}
    </button>
  </div>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    line-height: 1.3;
  }
  form :global(fieldset) {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  form :global(legend) {
    margin-bottom: 0.25rem;
    padding: 0;
  }
  form :global(label > .eyebrow) {
    display: block;
    margin-bottom: 0.25rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
  }
  .button {
    flex: 1 auto;
  }
</style>
