<script lang="ts">
  import Hero from '~icons/game-icons/cowled';
  import { useToday } from '../../daily/today.svelte.ts';
  import { plural } from '../../ui/format.ts';

  let { name }: { name: string } = $props();

  const today = useToday();
  const streak = $derived(today.current?.streak);
</script>

<header>
  <span><Hero /></span>
  <div>
    <p class="eyebrow">Your profile</p>
    <h1><bdi>{name}</bdi></h1>
  </div>
  {#if streak}
    <dl>
      <div>
        <dt class="eyebrow">Daily streak</dt>
        <dd>{plural(streak.current, 'day')}</dd>
      </div>
      <div>
        <dt class="eyebrow">Longest</dt>
        <dd>{plural(streak.longest, 'day')}</dd>
      </div>
    </dl>
  {/if}
</header>

<style>
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.75rem 1rem;
    align-items: center;
  }
  span {
    display: grid;
    padding: 0.25em;
    border: 1px solid var(--flame);
    border-radius: 50%;
    background: radial-gradient(#f0b24a38, transparent);
    color: var(--flame);
    font-size: clamp(2.5rem, 7vw, 3.5rem);
  }
  dl {
    display: flex;
    gap: 2rem;
    justify-content: space-around;
    text-align: center;
  }
  dt {
    color: var(--muted);
  }
  dd {
    font-size: 1.75rem;
    font-weight: 700;
    line-height: 1.1;
  }
  @media (width < 44rem) {
    dl {
      grid-column: 1 / -1;
    }
  }
</style>
