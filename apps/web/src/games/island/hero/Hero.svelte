<script lang="ts">
  import type { IslandEvent, IslandView } from '@drawbridge/contract';
  import { heroClassNamed, ISLAND } from '@drawbridge/contract/constants';
  import Conditions from '../scene/Conditions.svelte';
  import Numbers from '../scene/Numbers.svelte';
  import Portrait from './Portrait.svelte';

  let { hero, events }: { hero: IslandView['hero']; events: IslandEvent[] } = $props();

  const stats = $derived({
    Health: hero.health,
    Attack: hero.attack,
    Magic: hero.magic,
    Defence: hero.defence,
  });
</script>

<section aria-label="Hero">
  <div class="portrait">
    <Portrait heroClass={heroClassNamed(hero.class) ?? ISLAND.defaultMode} />
  </div>
  <div class="who">
    <b><bdi>{hero.name}</bdi></b>
    <p>
      {#if hero.ailments.length === 0 && !hero.warded}<span class="muted">{hero.class}</span>{/if}
      <Conditions ailments={hero.ailments} also={hero.warded ? 'ward' : undefined} />
    </p>
    <Numbers {events} of={['hurt', 'healed']} />
  </div>

  <dl>
    {#each Object.entries(stats) as [name, value] (name)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: center;
    font-size: 0.95rem;
    line-height: 1.15;
  }
  .portrait {
    font-size: 2.5rem;
  }
  .who b {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  p {
    display: flex;
    gap: 0.2rem;
    overflow: hidden;
  }
  .who {
    position: relative;
  }
  dl {
    display: flex;
    gap: 0.55rem;
    justify-content: space-around;
    text-align: center;
  }
  dt {
    font-size: 0.8em;
  }
  dd {
    font-size: 1.25em;
    font-weight: 700;
  }
  dl > :first-child dd {
    color: var(--good);
  }
  @media (width >= 60rem) {
    section {
      grid-template-columns: auto minmax(0, 1fr);
      gap: 0.5rem 0.75rem;
      font-size: 1.15rem;
    }
    .portrait {
      font-size: 3.5rem;
    }
    dl {
      grid-column: 1 / -1;
    }
  }
</style>
