<!-- @component
  While rendered, drops the echo of a held or doubled key, click or tap. One press often puts a new
  control where the old one was, and the echo would work it before the player had seen it.
-->
<script lang="ts">
  import { isTextField } from './focus.ts';

  const ECHO_MS = 300;
  const SAME_SPOT_PX = 24;

  let lastKey: KeyboardEvent | undefined;
  let lastClick: MouseEvent | undefined;

  const isSoonAfter = (event: Event, last: Event) => event.timeStamp - last.timeStamp < ECHO_MS;

  function drop(event: Event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function guardKey(event: KeyboardEvent) {
    const isEcho = event.repeat || (lastKey?.key === event.key && isSoonAfter(event, lastKey));
    const acts = event.key === 'Enter' || (/^[\d ]$/.test(event.key) && !isTextField(event.target));
    if (isEcho && acts) drop(event);
    else [lastKey, lastClick] = [event, undefined];
  }

  function guardClick(event: MouseEvent) {
    const byKeyboard = event.detail === 0;
    if (byKeyboard || isTextField(event.target)) return;

    const isEcho =
      lastClick &&
      isSoonAfter(event, lastClick) &&
      Math.hypot(event.x - lastClick.x, event.y - lastClick.y) < SAME_SPOT_PX;
    if (isEcho) drop(event);
    else [lastKey, lastClick] = [undefined, event];
  }
</script>

<svelte:window
  onkeydowncapture={guardKey}
  onclickcapture={guardClick}
  oninputcapture={() => (lastKey = undefined)}
/>
