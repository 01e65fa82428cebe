<!-- @component An assignment's terms, for giving it and for changing them. -->
<script lang="ts">
  import { LIMITS } from '@drawbridge/contract/constants';
  import type { Draft } from './draft.ts';
  import MomentField from './MomentField.svelte';
  import { timeZone } from './moments.ts';

  interface Props {
    draft: Draft;
    /** What it is called if the name is left empty. */
    defaultName: string | undefined;
  }
  let { draft = $bindable(), defaultName }: Props = $props();

  const id = $props.id();
</script>

<label>
  <span class="eyebrow">Name (optional)</span>
  <input
    class="field"
    autocomplete="off"
    maxlength={LIMITS.setNameLength}
    placeholder={defaultName}
    bind:value={draft.name}
  />
</label>

<div>
  <div class="pair">
    <MomentField label="Opens" unset="At once" bind:fields={draft.opens} />
    <MomentField label="Due" unset="No due time" bind:fields={draft.due} />
  </div>
  <p class="muted">
    Times are in your zone, {timeZone().replaceAll('_', ' ')}. Members see them in theirs.
  </p>
</div>

<div class="pair">
  <label>
    <span class="eyebrow">Attempts</span>
    <input
      class="field"
      type="number"
      inputmode="numeric"
      min="1"
      max={LIMITS.attempts}
      placeholder="Any number"
      bind:value={draft.attempts}
    />
  </label>
  {#if draft.attempts !== 1}
    <fieldset>
      <legend class="eyebrow">The mark comes from</legend>
      <div class="counts">
        {#each ['first', 'best'] as value (value)}
          <label class="tick">
            <input type="radio" name="{id}-counts" {value} bind:group={draft.counts} />
            The {value} attempt
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
</div>

<div>
  <label class="tick">
    <input type="checkbox" aria-describedby={id} bind:checked={draft.holdsAnswers} />
    <b>Hold the answers back until it is due</b>
  </label>
  <p {id} class="muted under">
    For a test, with a due time. Otherwise each miss shows its answer and comes back, so someone
    could scout the answers under a second name.
  </p>
  {#if draft.holdsAnswers && draft.attempts !== 1}
    <p class="under">
      A test usually has one attempt.
      <button type="button" class="link-button" onclick={() => (draft.attempts = 1)}>
        Allow only one
      </button>
    </p>
  {/if}
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 0.5rem 1.25rem;
  }
  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: center;
    min-height: 3rem;
    font-size: 1rem;
  }
  .counts .tick {
    gap: 0.4rem;
    align-items: center;
  }
  p {
    font-size: 1rem;
  }
  .under {
    padding-left: 2.2rem;
  }
</style>
