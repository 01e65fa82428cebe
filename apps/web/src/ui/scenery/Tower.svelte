<svelte:options namespace="svg" />

<!-- @component A tower in the inherited colour, with battlements or a spire, and lit windows. -->
<script lang="ts">
  interface Props {
    x: number;
    top: number;
    base: number;
    width: number;
    /** The height of its spire. */
    spire?: number;
    /** How far below the top each window is. */
    windows?: number[];
  }
  let { x, top, base, width, spire, windows = [] }: Props = $props();

  const half = $derived(width / 2);
  const eaves = $derived(half * 1.22);
  const merlon = $derived(eaves / 3.5);
</script>

<g transform="translate({x} {top})">
  <path
    d="M{-eaves} 0H{eaves}v{merlon * 1.5}L{half} {merlon * 2.6}V{base - top}H{-half}V{merlon *
      2.6}L{-eaves} {merlon * 1.5}z"
  />
  <rect
    x={-half}
    y={merlon * 2.6}
    width={width / 7}
    height={base - top - merlon * 2.6}
    fill="#fff"
    opacity="0.05"
  />
  {#if spire}
    <path
      d="M{-eaves - 2} 1Q{-half / 3} {-spire / 2.6} 0 {-spire}Q{half / 3} {-spire / 2.6} {eaves +
        2} 1zM-.6 {4 - spire}v-19h1.2v19z"
    />
    <path d="M.6 {-spire - 15}q5-2 9 1t9 1q-4 5-9 4t-9 1z" fill="#b8321f" />
  {:else}
    <path
      d="M{-eaves} {0.5 - merlon / 2}H{eaves + 1}"
      class="merlons"
      stroke-width={merlon}
      stroke-dasharray={merlon}
    />
  {/if}
  {#each windows as y (y)}
    <path d="M-2.5 {y + 10}v-7q0-3 2.5-5q2.5 2 2.5 5v7z" fill="#ffc861" />
  {/each}
</g>

<style>
  g {
    fill: currentColor;
  }
  .merlons {
    stroke: currentColor;
  }
</style>
