<!-- @component Every category as a button, with the player's record in it. -->
<script lang="ts">
  import type { LobbyOf } from '@drawbridge/contract';
  import Books from '~icons/game-icons/book-pile';
  import Notice from '../../ui/Notice.svelte';

  interface Props {
    categories: LobbyOf<'cipher'>['categories'];
    onpick: (category: string) => unknown;
  }
  let { categories, onpick }: Props = $props();

  const sorted = $derived([...categories].sort((a, b) => a.name.localeCompare(b.name)));
</script>

{#if sorted.length === 0}
  <Notice icon={Books} title="The shelves are bare" level={3}>
    Ask whoever runs this game to import a list of five words or more.
  </Notice>
{:else}
  <ul class="plain-list">
    {#each sorted as { name, right, asked } (name)}
      {const percent = $derived(asked && Math.floor((100 * right) / asked))}
      <li>
        <button style:--share="{percent}%" onclick={() => onpick(name)}>
          <b><bdi>{name}</bdi></b>
          <small class="muted">{asked ? `${right} of ${asked} · ${percent}%` : 'Not played'}</small>
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(8rem, 25vw, 11rem), 1fr));
    gap: 0.5rem;
  }
  button {
    display: grid;
    align-content: space-between;
    width: 100%;
    height: 100%;
    padding: 0.5rem 0.7rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 0.35rem;
    background: linear-gradient(90deg, var(--tint) var(--share), transparent 0) bottom / 100% 4px
      no-repeat #ffffff08;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button:hover {
    border-color: var(--tint);
  }
  small {
    font-size: 0.9375rem;
  }
</style>
