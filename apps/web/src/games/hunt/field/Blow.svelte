<!-- @component A flash of sword or teeth with its rising number. At rest it is invisible. -->
<script lang="ts">
  import Fangs from '~icons/game-icons/fangs';
  import Slash from '~icons/game-icons/quick-slash';

  let { by }: { by: 'hero' | 'dragon' } = $props();
</script>

<div class={by} aria-hidden="true">
  <i>
    {#if by === 'hero'}<Slash />{:else}<Fangs />{/if}
  </i>
  <b>−1</b>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    color: #fff;
    opacity: 0;
    animation: flash 0.7s ease-in;
  }
  .hero {
    --x: 25cqh;
  }
  .dragon {
    --x: -43cqh;
    box-shadow: inset 0 0 30cqh 6cqh #d11a0a;
  }
  i,
  b {
    position: absolute;
    top: 62%;
    left: calc(50% + var(--x));
    translate: -50% -50%;
  }
  i {
    font-size: 48cqh;
    animation: pop-in 0.15s;
  }
  b {
    top: 22%;
    font-size: 20cqh;
    text-shadow: 0 2px 6px #000;
    animation: rise 0.7s ease-out;
  }
  @keyframes flash {
    from {
      opacity: 1;
    }
  }
  @keyframes rise {
    from {
      translate: -50% 40%;
    }
  }
</style>
