<!-- @component The four levels as a trail, with a few words on each. -->
<script lang="ts">
  import { CASTLE_LEVELS, type CastleLevel } from '@drawbridge/contract/constants';
  import { LEVELS } from './levels.ts';

  let { texts }: { texts: Record<CastleLevel, string> } = $props();
</script>

<ol class="plain-list">
  {#each CASTLE_LEVELS as level (level)}
    {const { name, icon: Icon, tint } = $derived(LEVELS[level])}
    <li style:--tint={tint}>
      <span><Icon /></span>
      <div>
        <h3>The {name}</h3>
        <p class="muted">{texts[level]}</p>
      </div>
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 3rem 1fr;
    gap: 1rem;
  }
  li:not(:last-child) {
    padding-bottom: 0.9rem;
    background: linear-gradient(var(--line) 50%, transparent 0) calc(1.5rem - 1px) 0 / 2px 8px
      repeat-y;
  }
  span {
    display: grid;
    place-items: center;
    height: 3rem;
    border: 1px solid var(--tint);
    border-radius: 50%;
    background: color-mix(in srgb, var(--tint) 14%, var(--night));
    color: var(--tint);
    font-size: 1.7rem;
  }
  h3 {
    margin-top: 0.15rem;
    color: var(--tint);
  }
  p {
    line-height: 1.25;
  }
</style>
