<!-- @component What a correction did, which includes any answers that came in after its preview. -->
<script lang="ts">
  import type { CorrectionEffect } from '@drawbridge/contract';
  import Changes from './Changes.svelte';

  interface Props {
    league: string;
    outcome: CorrectionEffect;
    /** An earlier try got no reply. */
    wasCutOff: boolean;
    onclose: () => void;
  }
  let { league, outcome, wasCutOff, onclose }: Props = $props();
</script>

<div>
  {#if wasCutOff}<p>
      Your first try may have got through, so this is only what was left to do.
    </p>{/if}
  <Changes {league} changes={outcome.changes} isDone />
  {#each outcome.others as other (other.id)}
    <Changes league="{other.league}, {other.name}" changes={other.changes} isDone />
  {/each}
  {#if outcome.set}<p>Your set <b><bdi>{outcome.set.name}</bdi></b> is corrected too.</p>{/if}
  <button class="button primary" onclick={onclose}>Done</button>
</div>

<style>
  div {
    display: grid;
    gap: 0.6rem;
  }
  button {
    margin-top: 0.5rem;
  }
</style>
