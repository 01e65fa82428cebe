<!-- @component A button for what cannot be undone, which asks first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import { AsyncAction } from '../ui/async-action.svelte.ts';
  import ErrorText from './ErrorText.svelte';

  interface Props {
    label: string;
    /** Whom it concerns, where a list has many such buttons. */
    subject?: string;
    question: string;
    quiet?: boolean;
    /** Reads what the question needs to say. If it fails, nothing is asked. */
    before?: () => Promise<unknown>;
    act: () => Promise<unknown>;
    /** What will follow. */
    children: Snippet;
  }
  let { label, subject, question, quiet = false, before, act, children }: Props = $props();

  const action = new AsyncAction();
  let asking = $state(false);

  const ask = () =>
    action.run(async () => {
      await before?.();
      asking = true;
    });
</script>

<button
  class={quiet ? 'link-button' : 'button'}
  aria-label={subject && `${label} ${subject}`}
  onclick={ask}
>
  {label}
</button>
<ErrorText text={action.error} />

{#if asking}
  <ConfirmDialog
    title={question}
    confirm={label}
    cancel="Cancel"
    onconfirm={() => action.run(act)}
    onclose={() => (asking = false)}
    {children}
  />
{/if}
