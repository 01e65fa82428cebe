<!-- @component The portcullis that slams on a fall. It lifts again, unless told to stay. -->
<script lang="ts">
  let { stay = false }: { stay?: boolean } = $props();
</script>

<div class={{ stay }}></div>

<style>
  div {
    position: absolute;
    inset: 0;
    background:
      linear-gradient(90deg, #0a080e, #6b6478 1.2cqh, #221d2b 3.2cqh, transparent 0) center / 17cqh
        100%,
      linear-gradient(#6b6478, #17131e 3.5cqh, transparent 0) 0 16cqh / 100% 56cqh;
    translate: 0 -88%;
    animation: slam 1.5s;
  }
  .stay {
    background-color: #0f0c1480;
    translate: 0;
  }
  @keyframes slam {
    0% {
      translate: 0 -100%;
      animation-timing-function: ease-in;
    }
    13%,
    23%,
    65% {
      background-color: #5a0f0a66;
      translate: 0;
    }
    18% {
      translate: 0 -6%;
    }
  }
</style>
