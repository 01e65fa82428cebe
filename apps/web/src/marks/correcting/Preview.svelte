<!-- @component Whose marks a correction would change, and where else it could be made. -->
<script lang="ts">
  import type { CorrectionEffect, Fix, MarkedQuestion } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import QuestionText from '../../ui/question/QuestionText.svelte';
  import Form from '../parts/Form.svelte';
  import Changes from './Changes.svelte';

  interface Props {
    league: string;
    question: MarkedQuestion;
    fix: Fix;
    effect: CorrectionEffect;
    apply: (others: string[], alsoSet: boolean) => Promise<void>;
    propose: (fix: Fix) => void;
    back: () => void;
  }
  let { league, question, fix, effect, apply, propose, back }: Props = $props();

  /** A longer list starts folded, or it would bury the choices under it. */
  const CLASS_SIZE = 40;
  const ACTIONS = {
    key: 'Fix the key',
    accept: 'Accept it',
    drop: 'Drop it',
    restore: 'Restore it',
  };

  let others = $state(untrack(() => effect.others.map(({ id }) => id)));
  // A drop can be undone here, but a question that leaves its set is gone.
  let alsoSet = $state(untrack(() => !!effect.set && fix.type !== 'drop'));
</script>

{#snippet quoted(text: string)}<b>“<bdi><QuestionText {text} /></bdi>”</b>{/snippet}

<Form
  action={ACTIONS[fix.type]}
  submit={() => apply(others, alsoSet)}
  back={{ label: 'Back', act: back }}
>
  <p>
    {#if fix.type === 'key'}
      {@render quoted(fix.text)} becomes the key, in place of {@render quoted(question.answer)}.
      {#if question.accept.length > 0}What was also accepted goes with the old key.{/if}
    {:else if fix.type === 'accept'}
      {@render quoted(fix.text)} counts as right for everyone, and so does the key.
      {const { text } = $derived(fix)}
      <button type="button" class="link-button" onclick={() => propose({ type: 'key', text })}>
        Make it the key instead
      </button>
    {:else if fix.type === 'drop'}
      The question counts for nobody. You can restore it later.
    {:else}
      The question counts as it was given, with the key
      {@render quoted(question.formerAnswer ?? question.answer)}. Your set stays as it is.
    {/if}
  </p>
  <Changes {league} changes={effect.changes} open={effect.changes.length <= CLASS_SIZE} />

  {#if effect.others.length > 0 || effect.set}
    <fieldset>
      <legend class="eyebrow">Do the same in</legend>
      {#each effect.others as other (other.id)}
        <div>
          <label class="tick">
            <input type="checkbox" value={other.id} bind:group={others} />
            <span><b><bdi>{other.league}</bdi></b>: <bdi>{other.name}</bdi></span>
          </label>
          <div class="under"><Changes changes={other.changes} /></div>
        </div>
      {/each}
      {#if effect.set}
        <label class="tick">
          <input type="checkbox" bind:checked={alsoSet} />
          <span>
            Your set <b><bdi>{effect.set.name}</bdi></b>
            <small class="muted">
              {fix.type === 'drop'
                ? 'The question is deleted from it.'
                : 'So that it is right the next time you use it.'}
            </small>
          </span>
        </label>
      {/if}
    </fieldset>
  {/if}
</Form>

<style>
  fieldset {
    display: grid;
    gap: 0.6rem;
  }
  .under {
    padding-left: 2.2rem;
    font-size: 1rem;
  }
  small {
    display: block;
    font-size: 1rem;
  }
</style>
