<!-- @component Shift and an arrow walks. The arrows alone belong to the command history. -->
<script lang="ts">
  let { send }: { send: (text: string) => void } = $props();

  const WAYS: Record<string, string> = {
    ArrowUp: 'north',
    ArrowRight: 'east',
    ArrowDown: 'south',
    ArrowLeft: 'west',
  };

  function onkeydown(event: KeyboardEvent) {
    const { key, shiftKey, repeat, target } = event;
    const isSelectingText = target instanceof HTMLInputElement && target.value !== '';
    if (!shiftKey || !WAYS[key] || isSelectingText || document.querySelector('dialog[open]'))
      return;
    event.preventDefault();
    if (!repeat) send(`go ${WAYS[key]}`);
  }
</script>

<svelte:window {onkeydown} />
