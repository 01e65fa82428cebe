<script lang="ts">
  import { getShell } from '../shell/shell.ts';

  const { announcer } = getShell();
</script>

<div class="visually-hidden" role="log" aria-label="Events">
  {#each announcer.messages as { id, text } (id)}
    <p>{text}</p>
  {/each}
</div>

<style>
  div {
    top: 0;
  }
</style>
