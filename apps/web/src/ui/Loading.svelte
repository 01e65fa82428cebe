<script lang="ts">
  import Torch from '~icons/game-icons/torch';
</script>

<p class="muted" role="status"><span><Torch /></span> Lighting the torches…</p>

<style>
  p {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    margin: auto;
    padding: 2rem;
    /* A quick load shows nothing, rather than a flash. */
    animation: fade-in 0.3s 0.25s backwards;
  }
  span {
    color: var(--flame);
    font-size: 3rem;
    animation: flicker 1s infinite;
  }
</style>
