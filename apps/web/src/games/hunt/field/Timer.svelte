<script lang="ts">
  interface Props {
    label: string;
    reading: string;
    /** How full the bar is, from 0 to 1. */
    share: number;
    colour: string;
  }
  let { label, reading, share, colour }: Props = $props();
</script>

<div class="timer" role="timer" aria-label={label}>
  <span class="muted">{label}</span>
  <b>{reading}</b>
  <div class="track"><div style:scale="{share} 1" style:background={colour}></div></div>
</div>

<style>
  .timer {
    display: grid;
    grid-template-columns: 1fr auto;
    font-size: 0.85em;
    font-variant-numeric: lining-nums tabular-nums;
  }
  .track {
    grid-column: span 2;
    height: 0.45em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--mortar);
  }
  .track div {
    height: 100%;
    transform-origin: left;
  }
</style>
