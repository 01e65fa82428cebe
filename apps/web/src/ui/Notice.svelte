<!-- @component A picture, a heading and what to do next: for whatever is empty, lost or broken. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  interface Props {
    icon: Component;
    title: string;
    /** 1 when the notice is the whole screen. */
    level?: 1 | 3;
    children: Snippet;
    actions?: Snippet;
  }
  let { icon: Icon, title, level = 1, children, actions }: Props = $props();
</script>

<div class={['notice', { whole: level === 1 }]}>
  <span class="picture"><Icon /></span>
  {#if level === 1}<h1>{title}</h1>{:else}<h3>{title}</h3>{/if}
  <p class="muted">{@render children()}</p>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    max-width: 38rem;
    margin: auto;
    padding: 1.25rem var(--gutter);
    text-align: center;
  }
  .picture {
    display: grid;
    padding: 0.3em;
    background: radial-gradient(closest-side, #f0b24a38, transparent);
    color: var(--accent);
    font-size: 3.5rem;
  }
  .whole .picture {
    font-size: 7rem;
  }
  p {
    text-wrap: balance;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    justify-content: center;
    margin-top: 0.75rem;
  }
</style>
