<script lang="ts">
  import type { Assignment } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import { getShell } from '../../shell/shell.ts';
  import { marksApi } from '../api.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Form from '../parts/Form.svelte';
  import { changeOf, draftOf } from './draft.ts';
  import TermsFields from './TermsFields.svelte';

  interface Props {
    assignment: Assignment;
    refresh: () => Promise<void>;
    onclose: () => void;
  }
  let { assignment, refresh, onclose }: Props = $props();

  const { announcer } = getShell();
  const was = untrack(() => assignment);
  let draft = $state(draftOf(was));

  async function save() {
    await marksApi.change(was, changeOf(draft, draftOf(was)));
    await refresh();
    announcer.say('The terms are saved.');
    onclose();
  }
</script>

<Dialog title="Change the terms" {onclose}>
  <Form action="Save" submit={save} back={{ label: 'Cancel', act: onclose }}>
    <p>
      These are the terms for <bdi>{was.league.name}</bdi> alone.
      {#if was.status === 'closed'}
        A later due time opens it again, and unfinished attempts carry on.
        {#if was.holdsAnswers}<b>Members may have seen the answers since it closed.</b>{/if}
      {/if}
    </p>
    <TermsFields bind:draft defaultName={was.name} />
    {#if draft.counts !== was.counts}
      <p role="status"><b>This may change the mark of anyone with more than one attempt.</b></p>
    {/if}
    {#if was.holdsAnswers && !draft.holdsAnswers && was.status !== 'closed'}
      <p role="status"><b>Members will see the answers to what they missed at once.</b></p>
    {/if}
  </Form>
</Dialog>
