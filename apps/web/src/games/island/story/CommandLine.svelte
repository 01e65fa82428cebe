<!-- @component The command field, with history on the up and down arrows and completion on Tab. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import { MediaQuery } from 'svelte/reactivity';
  import AnswerField from '../../../ui/AnswerField.svelte';
  import { isTextField, keepFocus } from '../../../ui/focus.ts';
  import { CommandHistory, completionsOf } from './typing.ts';

  interface Props {
    commands: readonly string[];
    label?: string;
    send: (text: string) => void;
  }
  let { commands, label = 'Type a command', send }: Props = $props();

  const SHOWN_COMPLETIONS = 3;
  const touch = new MediaQuery('pointer: coarse');
  const history = new CommandHistory();
  let value = $state('');
  const completions = $derived(completionsOf(value, commands).slice(0, SHOWN_COMPLETIONS));

  function submit(text: string) {
    history.add(text);
    value = '';
    send(text);
  }

  function onkeydown(event: KeyboardEvent) {
    const { key, shiftKey, target } = event;
    if (shiftKey || !isTextField(target)) return;
    if (key === 'Tab' && completions[0]) value = completions[0];
    else if (key === 'ArrowUp') value = history.recall(1, value);
    else if (key === 'ArrowDown') value = history.recall(-1, value);
    else return;
    event.preventDefault();
  }
</script>

<div class="line" {@attach (line) => on(line, 'keydown', onkeydown)}>
  <AnswerField bind:value {label} action="Enter" focused={!touch.current} onanswer={submit} />
  <div class="completions">
    {#each completions as command, index (command)}
      <button onmousedown={keepFocus} onclick={() => submit(command)}>
        {command}
        {#if index === 0}<kbd aria-hidden="true">Tab</kbd>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .line {
    position: relative;
  }
  .completions {
    position: absolute;
    bottom: calc(100% + 0.3rem);
    display: grid;
    border-radius: 0.35rem;
    background: var(--stone);
    box-shadow: 0 0.25rem 1rem #000;
    color: var(--parchment);
  }
  button {
    display: flex;
    gap: 1.5rem;
    align-items: center;
    justify-content: space-between;
    min-width: 11rem;
    min-height: 2.5rem;
    padding-inline: 0.9rem;
  }
  button:hover {
    color: var(--flame);
  }
</style>
