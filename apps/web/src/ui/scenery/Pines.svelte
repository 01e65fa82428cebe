<svelte:options namespace="svg" />

<script lang="ts">
  import { across, scatter } from './scatter.ts';

  interface Props {
    base: number;
    height: number;
    fill: string;
    /** No tree stands between these two positions. */
    clearing?: [number, number];
  }
  let { base, height, fill, clearing = [0, 0] }: Props = $props();

  /** Half a tree, from its foot to its tip, in fractions of its height. */
  const BOUGHS = [
    [0.26, 0],
    [0.11, 0.28],
    [0.2, 0.26],
    [0.07, 0.55],
    [0.13, 0.53],
    [0, 1],
  ] as const;

  function tree(x: number, size: number): string {
    const side = (sign: number) =>
      BOUGHS.map(([out, up]) => `${x + sign * out * size} ${base - up * size}`);
    return `M${[...side(-1), ...side(1).reverse()].join(' ')}z`;
  }

  const forest = $derived(
    across(height / 3.5)
      .filter((x) => x <= clearing[0] || x >= clearing[1])
      .map((x, index) => tree(x, height * (0.5 + scatter(index, base) / 2)))
      .join(''),
  );
</script>

<path d={forest} {fill} />
