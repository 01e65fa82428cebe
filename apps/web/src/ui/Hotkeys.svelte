<!-- @component
  Keys that work anywhere on the page, named as `event.key` in lower case. They give way to text
  fields, dialogs and the browser's shortcuts, and a held key counts once.
-->
<script lang="ts">
  import { isTextField } from './focus.ts';

  interface Props {
    keys: Record<string, (() => unknown) | undefined>;
    /** Whether they also work in a text field, until something is typed there. */
    inEmptyField?: boolean;
  }
  let { keys, inEmptyField = false }: Props = $props();

  function onkeydown(event: KeyboardEvent) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const isIdleField = inEmptyField && target instanceof HTMLInputElement && target.value === '';
    if ((isTextField(target) && !isIdleField) || document.querySelector('dialog[open]')) return;
    if (key === ' ' && target instanceof HTMLButtonElement) return;
    if (key === 'Enter' && target instanceof Element && target.matches('a, button, summary'))
      return;

    const action = keys[key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }
</script>

<svelte:window {onkeydown} />
