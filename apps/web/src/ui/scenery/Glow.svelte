<svelte:options namespace="svg" />

<script lang="ts">
  interface Props {
    x: number;
    y: number;
    r: number;
    colour: string;
    strength?: number;
  }
  let { x, y, r, colour, strength = 0.5 }: Props = $props();

  const id = $props.id();
</script>

<radialGradient {id}>
  <stop stop-color={colour} stop-opacity={strength} />
  <stop offset="0.45" stop-color={colour} stop-opacity={strength * 0.35} />
  <stop offset="1" stop-color={colour} stop-opacity="0" />
</radialGradient>
<circle cx={x} cy={y} {r} fill="url(#{id})" />
