<script lang="ts">
  import { links } from '../../shell/routes.ts';
</script>

<section class="slab">
  <div>
    <p class="eyebrow">Friends · Offices · Classrooms</p>
    <h2>Leagues</h2>
    <p class="muted">
      Keep boards of your own, and <a href={links.library()}>write your own questions</a>.
    </p>
  </div>
  <a class="button" href={links.leagues()}>Your leagues</a>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2rem;
    align-items: center;
    justify-content: space-between;
  }
</style>
