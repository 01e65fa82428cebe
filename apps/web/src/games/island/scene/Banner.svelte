<!-- @component The seascape across the top of a screen. What follows overlaps its foot. -->
<script lang="ts">
  import Seascape from './Seascape.svelte';

  let { gloomy = false }: { gloomy?: boolean } = $props();
</script>

<div class={{ gloomy }}><Seascape /></div>

<style>
  div {
    position: relative;
    height: clamp(9rem, min(36vh, 46vw), 24rem);
    margin-bottom: -2rem;
    overflow: hidden;
    mask: linear-gradient(#000 82%, transparent);
  }
  .gloomy {
    filter: grayscale(0.75) brightness(0.65);
  }
</style>
