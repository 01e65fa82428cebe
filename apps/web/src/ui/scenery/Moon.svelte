<svelte:options namespace="svg" />

<script lang="ts">
  import Glow from './Glow.svelte';

  let { x, y, r }: { x: number; y: number; r: number } = $props();
</script>

<Glow {x} {y} r={r * 3} colour="#f9dfa6" strength={0.6} />
<g transform="translate({x} {y}) scale({r / 100})" fill="#ecd6a0">
  <circle r="100" fill="#f9ebc3" />
  <circle cx="-48" cy="-34" r="17" />
  <circle cx="-66" cy="14" r="8" />
  <circle cx="44" cy="30" r="23" />
  <circle cx="14" cy="-64" r="9" />
  <circle cx="66" cy="-22" r="7" />
</g>
