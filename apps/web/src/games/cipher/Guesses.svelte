<script lang="ts">
  import type { CipherView } from '@drawbridge/contract';
  import { markFor } from './marks.ts';

  let { view }: { view: CipherView } = $props();
</script>

<section class="slab">
  <p class="eyebrow"><bdi>{view.category}</bdi></p>
  <h2>Your guesses</h2>
  <ol class="plain-list">
    {#each view.guesses as { typed, right, word }, index (index)}
      {const { icon: Icon, name } = $derived(markFor(right))}
      <li>
        <Icon color={right ? 'var(--good)' : 'var(--bad)'} />
        <span class="visually-hidden">{name}:</span>
        <b><bdi>{word ?? typed}</bdi></b>
        {#if word && !right}<span class="muted">not “<bdi>{typed}</bdi>”</span>{/if}
      </li>
    {/each}
  </ol>
  {#if view.guesses.some(({ word }) => !word)}
    <p class="muted">The words stay secret until the day is over.</p>
  {/if}
</section>

<style>
  ol {
    margin-top: 0.6rem;
  }
  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    padding-block: 0.4rem;
    border-top: 1px solid var(--line);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
