<script lang="ts">
  import Gate from '~icons/game-icons/medieval-gate';
  import { messageOf } from '../api/api-error.ts';
  import { links } from '../shell/routes.ts';
  import Notice from './Notice.svelte';

  interface Props {
    error: unknown;
    retry: () => unknown;
    /** 3 when only a part of the screen has failed. */
    level?: 1 | 3;
  }
  let { error, retry, level = 1 }: Props = $props();
</script>

<Notice icon={Gate} title="The portcullis is stuck" {level}>
  <span role="alert">{messageOf(error)}</span>
  {#snippet actions()}
    <button class="button primary" onclick={() => retry()}>Try again</button>
    {#if level === 1}<a class="button" href={links.home()}>Back to the gate</a>{/if}
  {/snippet}
</Notice>
