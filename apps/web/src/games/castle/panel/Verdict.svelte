<!-- @component The last answer's verdict, stamped on the parchment's edge. The live region speaks it. -->
<script lang="ts">
  let { right }: { right: boolean } = $props();
</script>

<p class={{ right }} aria-hidden="true">
  <svg viewBox="0 0 12 12"><path d={right ? 'M1 6.5l3.5 3.5L11 2' : 'M2 2l8 8M10 2l-8 8'} /></svg>
  {right ? 'Right' : 'Wrong'}
</p>

<style>
  p {
    position: absolute;
    z-index: 1;
    top: -0.45rem;
    right: 0.75rem;
    display: flex;
    gap: 0.4rem;
    align-items: center;
    padding: 0.6rem 0.7rem 0.75rem;
    background: var(--wax);
    color: var(--parchment);
    font: 700 0.8125rem/1 var(--heading-font);
    clip-path: polygon(0 0, 100% 0, 100% 80%, 50% 100%, 0 80%);
    animation: pop-in 0.3s var(--spring);
  }
  .right {
    background: var(--good);
  }
  svg {
    width: 0.75rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
</style>
