<!-- @component A code as tiles, which fill with `letters`. They pass no judgement. -->
<script lang="ts">
  import type { CipherView } from '@drawbridge/contract';
  import { describeCode } from './narration.ts';

  let { code, letters, id }: { code: CipherView['code']; letters: string; id?: string } = $props();

  const longest = $derived(Math.max(...code.map((word) => word.length)));
  const lettersBefore = (word: number) => code.slice(0, word).flat().length;
</script>

<div class="code" role="img" aria-label={describeCode(code)} {id} style:--longest={longest}>
  {#each code as word, index (index)}
    {const first = $derived(lettersBefore(index))}
    <div class="word">
      {#each word as sign, offset (offset)}
        {const at = $derived(first + offset)}
        <div
          class={['tile', { next: at === letters.length, given: typeof sign === 'string' }]}
          style:--order={at}
        >
          <b>{sign}</b>
          <span>{letters[at]}</span>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .code {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem clamp(1.25rem, 4vw, 2.25rem);
    justify-content: center;
    container-type: inline-size;
  }
  /* Tiles shrink to keep the longest word on one line, for as long as they stay legible.
     Past that, the backing shows that two lines are one word. */
  .word {
    --tile: clamp(1.05rem, 100cqw / var(--longest) - 2.1px, min(3.25rem, 11cqw));
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    border-radius: 0.25rem;
    background: #b8975c66;
  }
  :global(.cramped) .word {
    --tile: clamp(1.05rem, 100cqw / var(--longest) - 2.1px, 1.6rem);
  }
  .tile {
    display: grid;
    grid-template-rows: 1fr 1fr;
    width: var(--tile);
    height: calc(var(--tile) * 1.75);
    overflow: hidden;
    border-radius: 0.25rem;
    background: #fffbf0;
    box-shadow: 0 0 0 1px #b8975c;
    font-size: calc(var(--tile) * 0.4 + 0.4rem);
    line-height: 1;
    animation: deal 0.18s calc(var(--order) * 8ms) backwards;
  }
  b,
  span {
    display: grid;
    place-items: center;
  }
  b {
    background: #143444;
    color: #f6ebd0;
  }
  .given b {
    background: #e9c678;
    color: var(--ink);
  }
  span {
    color: var(--ink);
    font-family: var(--heading-font);
    font-weight: 700;
  }
  .next {
    box-shadow: 0 0 0 2px var(--wax);
  }
  @keyframes deal {
    from {
      scale: 0 1;
    }
  }
</style>
