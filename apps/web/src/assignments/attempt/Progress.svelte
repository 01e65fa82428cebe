<!-- @component How far an attempt has come. A level may have 167 steps, so they are not drawn one by one. -->
<script lang="ts">
  import type { CastleView } from '@drawbridge/contract';

  let { lesson }: { lesson: NonNullable<CastleView['lesson']> } = $props();

  const { answered, of } = $derived(lesson);
</script>

<p style:--share="{(100 * answered) / Math.max(of, 1)}%">
  <span><b>{answered} of {of}</b> <small class="muted">answered</small></span>
</p>

<style>
  p {
    display: grid;
    gap: 0.2em;
    align-content: center;
    width: min(100% - 1em, 26em);
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }
  p::after {
    height: 0.35em;
    border-radius: 1em;
    background: linear-gradient(var(--tint) 0 0) 0 / var(--share) no-repeat var(--mortar);
    content: '';
    transition: background-size 0.3s;
  }
  b {
    font-size: 1.125em;
    word-spacing: 0.12em;
  }
  small {
    font-size: 0.9375em;
  }
</style>
