<script lang="ts">
  import Maze from '~icons/game-icons/maze';
  import { links } from '../shell/routes.ts';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
</script>

<Page title="Page not found">
  <Notice icon={Maze} title="A dead end">
    This passage was bricked up long ago, or never built. Check the address, or retrace your steps.
    {#snippet actions()}
      <a class="button primary" href={links.home()}>Back to the gate</a>
    {/snippet}
  </Notice>
</Page>
