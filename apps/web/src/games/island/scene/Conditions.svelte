<script lang="ts">
  import type { Ailment } from '@drawbridge/contract';

  type Condition = Ailment | 'ward' | 'opening';
  let { ailments, also }: { ailments: Ailment[]; also?: Condition } = $props();

  const CONDITIONS: Record<Condition, { word: string; colour: string }> = {
    poison: { word: 'Poisoned', colour: '#a5e07c' },
    burn: { word: 'Burning', colour: '#ffab66' },
    stun: { word: 'Stunned', colour: '#f5e37a' },
    ward: { word: 'Warded', colour: '#9fd4ff' },
    opening: { word: 'Off balance', colour: '#9fd4ff' },
  };
</script>

{#each also ? [...ailments, also] : ailments as condition (condition)}
  <span style:background={CONDITIONS[condition].colour}>{CONDITIONS[condition].word}</span>
{/each}

<style>
  span {
    padding: 0 0.45em;
    border-radius: 1em;
    color: var(--ink);
    font: 700 0.8rem/1.35 var(--text-font);
    white-space: nowrap;
    animation: pop-in 0.25s var(--spring);
  }
</style>
