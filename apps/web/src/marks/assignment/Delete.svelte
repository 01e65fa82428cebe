<!-- @component Deletes an assignment, once it has said how many marks go, and whose. -->
<script lang="ts">
  import type { Marks } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import { hasCode } from '../../api/api-error.ts';
  import { links } from '../../shell/routes.ts';
  import { getShell } from '../../shell/shell.ts';
  import { plural } from '../../ui/format.ts';
  import { marksApi } from '../api.ts';
  import Dialog from '../parts/Dialog.svelte';
  import Downloads from '../parts/Downloads.svelte';
  import Form from '../parts/Form.svelte';

  interface Props {
    marks: Marks;
    refresh: () => Promise<void>;
    onclose: () => void;
  }
  let { marks, refresh, onclose }: Props = $props();

  const { announcer, router } = getShell();
  /** What the owner has been told. A mark that arrives after that is asked about again. */
  let told = $state.raw(untrack(() => marks));
  const { assignment, formerMembers } = $derived(told);
  const losers = $derived(told.members.filter(({ status }) => status !== 'not-begun'));
  const count = $derived(losers.length + formerMembers);

  async function remove() {
    const { name, league } = assignment;
    try {
      await marksApi.delete(assignment, count);
    } catch (error) {
      if (hasCode(error, 'would_lose_marks')) {
        await refresh();
        told = marks;
        throw new Error('More marks have come in, so nothing was deleted. Read the list again.', {
          cause: error,
        });
      }
      if (!hasCode(error, 'not_found')) throw error;
    }
    announcer.say(`${name} is deleted.`);
    router.go(links.leagues(league.id, 'marks'));
  }
</script>

<Dialog title="Delete this assignment?" {onclose}>
  <Form
    action={count > 0 ? `Delete it and ${plural(count, 'mark')}` : 'Delete it'}
    submit={remove}
    back={{ label: 'Keep it', act: onclose }}
  >
    <p>
      <b><bdi>{assignment.name}</bdi></b> goes from <bdi>{assignment.league.name}</bdi> for good.
      {count > 0
        ? `So ${count === 1 ? 'does' : 'do'} ${plural(count, 'mark')}:`
        : 'Nobody has begun it.'}
    </p>
    {#if count > 0}
      <p class="muted">
        {#each losers as { id, name }, at (id)}{at > 0 ? ', ' : ''}<bdi>{name}</bdi>{/each}
        {#if formerMembers > 0}
          {losers.length > 0 ? 'and' : ''}
          {plural(formerMembers, 'former member')}
        {/if}
      </p>
      <Downloads urlOf={(format) => marksApi.marksUrl(assignment, format)} />
    {/if}
  </Form>
</Dialog>
