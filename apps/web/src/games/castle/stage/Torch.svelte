<script lang="ts">
  let { left }: { left: string } = $props();
</script>

<div style:left>
  <svg viewBox="0 0 20 60" aria-hidden="true">
    <path
      d="M10 0c1 8 9 11 8 20a8 8 0 0 1-16 0c0-4 2-6 4-9 1 2 1 3 2 3 1-5 0-9 2-14z"
      fill="#f08a2a"
    />
    <path d="M10 13c1 4 5 6 4 10a4 4 0 0 1-8 0c0-4 3-5 4-10z" fill="#ffe9a8" />
    <path d="M1 26h18l-5 9-2 25H8L6 35z" fill="#0b0810" />
  </svg>
</div>

<style>
  div {
    position: absolute;
    top: 30%;
    translate: -50%;
    display: grid;
    width: min(5.5cqh, 2.4cqw);
  }
  div::before {
    position: absolute;
    top: 25%;
    left: 50%;
    width: 900%;
    aspect-ratio: 1;
    background: radial-gradient(closest-side, #f0a03c66, #f0a03c1a 55%, transparent);
    content: '';
    translate: -50% -50%;
    animation: flicker 1.7s infinite;
  }
  svg {
    position: relative;
  }
</style>
