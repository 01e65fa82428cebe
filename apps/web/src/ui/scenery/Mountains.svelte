<svelte:options namespace="svg" />

<script lang="ts">
  import { across, scatter } from './scatter.ts';

  let { base, height, fill }: { base: number; height: number; fill: string } = $props();

  const peaks = $derived(
    across(38).map((x, index) => {
      const range = Math.abs(Math.sin(x / 170 + base));
      return `${x},${base - height * (0.7 * range + 0.3 * scatter(index, base))}`;
    }),
  );
</script>

<polygon points="-2000,400 {peaks.join(' ')} 2000,400" {fill} />
