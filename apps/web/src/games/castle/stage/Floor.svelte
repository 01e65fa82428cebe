<svelte:options namespace="svg" />

<!-- @component Flagstones in perspective, from the foot of the wall to the front of the stage. -->
<script lang="ts">
  import { across } from '../../../ui/scenery/scatter.ts';

  let { dark, light }: { dark: string; light: string } = $props();

  const ROWS = [
    [256, 274],
    [274, 297],
    [297, 326],
    [326, 361],
    [361, 404],
  ] as const;
  const TILE = 56;

  const corner = (x: number, y: number) => `${(x * (y - 60)) / 196} ${y}`;
  const tiles = ROWS.flatMap(([back, front], row) =>
    across(2 * TILE, (row % 2) * TILE).map(
      (x) =>
        `M${corner(x, back)} ${corner(x + TILE, back)} ${corner(x + TILE, front)} ${corner(x, front)}z`,
    ),
  ).join('');
</script>

<rect x="-2000" y="256" width="4000" height="144" fill={dark} />
<path d={tiles} fill={light} />
<path d="M-2000 256H2000" stroke="#000" stroke-width="10" opacity="0.35" />
