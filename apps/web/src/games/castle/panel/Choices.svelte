<!-- @component Focus lands on the group and not on a choice, so that a stray Enter picks nothing. -->
<script lang="ts">
  import { takeFocus } from '../../../ui/focus.ts';
  import Hotkeys from '../../../ui/Hotkeys.svelte';

  interface Props {
    choices: { label: string; text: string }[];
    labelledby: string;
    choose: (text: string) => unknown;
  }
  let { choices, labelledby, choose }: Props = $props();

  const keys = $derived(
    Object.fromEntries(choices.map(({ text }, index) => [index + 1, () => choose(text)])),
  );
  const wordy = $derived(choices.some(({ label }) => label.length > 26 || /\S{15}/.test(label)));
</script>

<Hotkeys {keys} />

<div class={{ wordy }} role="group" aria-labelledby={labelledby} tabindex="-1" {@attach takeFocus}>
  {#each choices as { label, text }, index (index)}
    <button class="button" aria-keyshortcuts={String(index + 1)} onclick={() => choose(text)}>
      <kbd aria-hidden="true">{index + 1}</kbd><span>{label}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  .button {
    justify-content: start;
    min-height: 2.75rem;
    padding: 0.25em 0.6em;
    background: #fffbf0;
    box-shadow: 0 2px 0 var(--line);
    font: 600 1.125rem/1.1 var(--text-font);
    font-variant-numeric: lining-nums;
    text-align: left;
    overflow-wrap: anywhere;
  }
  @media (width < 48rem) {
    .wordy {
      grid-template-columns: 1fr;
      gap: 0.4rem;
    }
    .wordy .button {
      font-size: 1rem;
    }
  }
  kbd {
    flex: none;
    color: var(--accent);
  }
</style>
