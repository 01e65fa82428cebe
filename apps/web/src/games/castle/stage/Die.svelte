<script lang="ts">
  let { sides, value }: { sides: number; value?: number } = $props();

  const OUTLINES: Record<number, string> = {
    2: '50,8 92,54 50,96 8,54',
    4: '50,4 98,90 2,90',
    5: '50,8 95,41 78,93 22,93 5,41',
  };
</script>

<svg
  class={{ rolled: value }}
  viewBox="0 0 100 100"
  role="img"
  aria-label={value ? `The die shows ${value}` : `A die with ${sides} sides`}
>
  <polygon class="edge" points={OUTLINES[sides]} />
  <polygon class="face" points={OUTLINES[sides]} />
  <text x="50" y={sides === 4 ? 76 : 69}>{value ?? '?'}</text>
</svg>

<style>
  svg {
    width: 20cqh;
    overflow: visible;
    filter: drop-shadow(0 0.8cqh 0.6cqh #000a);
  }
  .edge {
    fill: #c79a4e;
    stroke: #c79a4e;
    stroke-linejoin: round;
    stroke-width: 6;
  }
  .face {
    fill: var(--parchment);
    scale: 0.88;
    transform-origin: 46% 50%;
  }
  text {
    fill: var(--wax);
    font-size: 46px;
    font-weight: 800;
    text-anchor: middle;
  }
  .rolled {
    animation: tumble 0.5s ease-out;
  }
  .rolled text {
    animation: fade-in 0.15s 0.25s backwards;
  }
  @keyframes tumble {
    0% {
      rotate: -720deg;
    }
    35% {
      translate: 10% -110%;
    }
    70% {
      translate: 0;
    }
    85% {
      translate: 0 -15%;
    }
  }
</style>
