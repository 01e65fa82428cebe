<svelte:options namespace="svg" />

<script lang="ts">
  interface Props {
    stone: string;
    x?: number;
    width?: number;
    height: number;
  }
  let { stone, x = -2000, width = 4000, height }: Props = $props();

  const id = $props.id();
</script>

<pattern {id} width="156" height="96" patternUnits="userSpaceOnUse">
  <rect width="156" height="96" fill={stone} />
  <path d="M0 0h52v24H0zM78 24h52v24H78zM26 72h52v24H26z" fill="#fff" opacity="0.035" />
  <path d="M104 0h52v24h-52zM52 48h52v24H52z" opacity="0.13" />
  <path
    d="M0 1h156M0 25h156M0 49h156M0 73h156M1 0v24m52 0V0m52 0v24M27 24v24m52 0V24m52 0v24M1 48v24m52 0V48m52 0v24M27 72v24m52 0V72m52 0v24"
    stroke="#000"
    stroke-width="2"
    opacity="0.32"
  />
</pattern>
<rect {x} {width} {height} fill="url(#{id})" />
