<script lang="ts">
  import { links } from '../../../shell/routes.ts';
  import { takeFocus } from '../../../ui/focus.ts';
  import KeyButton from '../../../ui/KeyButton.svelte';
  import art from './losers-message.txt?raw';

  let { again }: { again: () => unknown } = $props();

  const DESCRIPTION = 'Loser! A well-fed dragon burps beside your bones, and says: Needed salt.';
</script>

<section class="column slab">
  <div role="img" aria-label={DESCRIPTION} tabindex="-1" {@attach takeFocus}><pre>{art}</pre></div>
  <div class="actions">
    <KeyButton key="Y" primary onpress={again}>Try again</KeyButton>
    <a class="button" href={links.home()}>Slink home</a>
  </div>
</section>

<style>
  section {
    --column-width: 32rem;
    display: grid;
    gap: 1rem;
    justify-items: center;
    margin-bottom: 1rem;
  }
  pre {
    color: var(--flame);
    font-size: clamp(0.75rem, 3.7vw, 0.9375rem);
    font-weight: 700;
    line-height: 1.1;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    justify-content: center;
  }
</style>
