<script lang="ts">
  import LevelList from '../../games/castle/LevelList.svelte';
  import { links } from '../../shell/routes.ts';

  const TEASERS = {
    1: 'One easy question, and a second chance.',
    2: 'Win a key, open a chest, solve the scroll.',
    3: 'Four hard trials guard the gate key.',
    4: 'A dragon, a coin and one call.',
  };
</script>

<section class="slab">
  <header>
    <div>
      <p class="eyebrow">Four levels</p>
      <h2>The way out</h2>
    </div>
    <a href={links.help('castle')}>Rules</a>
  </header>
  <LevelList texts={TEASERS} />
</section>

<style>
  header {
    display: flex;
    align-items: end;
    justify-content: space-between;
    margin-bottom: 1rem;
  }
</style>
