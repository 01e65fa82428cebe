<script lang="ts">
  import { CASTLE_LEVELS, type CastleLevel } from '@drawbridge/contract/constants';
  import { LEVELS } from './levels.ts';

  let { level }: { level: CastleLevel } = $props();
</script>

<ol class="plain-list" aria-label="Levels">
  {#each CASTLE_LEVELS as step (step)}
    {const { name, icon: Icon } = $derived(LEVELS[step])}
    <li class={{ passed: step < level }} aria-current={step === level ? 'step' : undefined}>
      <Icon font-size="1.35rem" /><span>{name}</span>
    </li>
  {/each}
</ol>

<style>
  ol,
  li {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }
  ol {
    gap: clamp(0.4rem, 2.2vw, 1.75rem);
  }
  li {
    position: relative;
    height: var(--bar-height);
    color: #8d839e;
    font: 600 0.875rem var(--heading-font);
  }
  .passed {
    color: var(--parchment);
  }
  [aria-current] {
    box-shadow: inset 0 -3px var(--tint);
    color: var(--tint);
  }
  @media (width < 60rem) {
    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
