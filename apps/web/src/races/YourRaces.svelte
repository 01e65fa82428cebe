<script lang="ts">
  import { links } from '../shell/routes.ts';
  import Page from '../ui/Page.svelte';
  import { useRaces } from './list.svelte.ts';
  import RaceList from './RaceList.svelte';

  const list = useRaces(20);
</script>

<Page title="Your races">
  <div class="column">
    <h1>Your races</h1>
    <section class="slab">
      <RaceList {list} mayHost />
    </section>
    <p class="muted">
      Results stay for 30 days, and a league’s for as long as it does. Have a code?
      <a href={links.join()}>Join a race</a>.
    </p>
  </div>
</Page>

<style>
  div,
  section {
    display: grid;
    gap: 1rem;
  }
  div {
    --column-width: 38rem;
    padding-top: 1.5rem;
  }
  h1,
  p {
    text-align: center;
  }
</style>
