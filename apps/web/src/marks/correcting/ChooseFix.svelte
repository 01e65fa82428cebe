<script lang="ts">
  import type { Fix, MarkedQuestion } from '@drawbridge/contract';
  import { LIMITS } from '@drawbridge/contract/constants';
  import { untrack } from 'svelte';
  import QuestionText from '../../ui/question/QuestionText.svelte';
  import Form from '../parts/Form.svelte';

  interface Props {
    question: MarkedQuestion;
    isDropped: boolean;
    initial?: Fix;
    propose: (fix: Fix) => Promise<void>;
    onclose: () => void;
  }
  let { question, isDropped, initial, propose, onclose }: Props = $props();

  const FIXES = [
    ['key', 'Fix the key', 'The old key then counts as wrong.'],
    ['accept', 'Accept another answer', 'The key stays right too.'],
    ['drop', 'Drop the question', 'It counts for nobody, and everyone is marked out of one fewer.'],
    ['restore', 'Restore it', 'Undo every correction to it.'],
  ] as const;

  const id = $props.id();
  const offered = $derived(
    FIXES.filter(([fix]) => (fix === 'restore' ? question.corrected || isDropped : !isDropped)),
  );
  let type = $state(untrack(() => initial?.type ?? 'key'));
  let text = $state(untrack(() => (initial && 'text' in initial ? initial.text : '')));

  const submit = () =>
    propose(type === 'key' || type === 'accept' ? { type, text: text.trim() } : { type });
</script>

<Form action="Preview" {submit} back={{ label: 'Cancel', act: onclose }}>
  <div role="radiogroup" aria-label="Correction">
    {#each offered as [value, title, effect] (value)}
      <label class="tick">
        <input type="radio" name="{id}-fix" {value} bind:group={type} />
        <span><b>{title}</b> <small class="muted">{effect}</small></span>
      </label>
    {/each}
  </div>

  {#if type === 'key' || type === 'accept'}
    {const label = $derived(type === 'key' ? 'The right answer' : 'Also right')}
    {#if question.options}
      <fieldset>
        <legend class="eyebrow">{label}</legend>
        {#each question.options.filter((each) => each !== question.answer) as value (value)}
          <label class="tick">
            <input type="radio" name="{id}-option" required {value} bind:group={text} />
            <bdi><QuestionText text={value} /></bdi>
          </label>
        {/each}
      </fieldset>
    {:else}
      <label>
        <span class="eyebrow">{label}</span>
        <input
          class="field"
          required
          pattern=".*\S.*"
          autocomplete="off"
          autocapitalize="off"
          maxlength={LIMITS.typedLength}
          bind:value={text}
        />
      </label>
    {/if}
  {/if}
</Form>

<style>
  div,
  fieldset {
    display: grid;
    gap: 0.5rem;
  }
  small {
    display: block;
    font-size: 1rem;
  }
</style>
