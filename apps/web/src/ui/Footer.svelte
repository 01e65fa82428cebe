<script lang="ts">
  import { links } from '../shell/routes.ts';

  const ICONS = 'https://game-icons.net';
  const LICENCE = 'https://creativecommons.org/licenses/by/3.0/';
</script>

<footer class="column muted">
  <p class="pages">
    <a href={links.page('credits')}>Credits</a>
    <a href={links.page('privacy')}>Privacy</a>
  </p>
  <p>
    Icons by Lorc, Delapouite and others at <a href={ICONS}>game-icons.net</a>, under
    <a href={LICENCE}>CC BY 3.0</a>.
  </p>
</footer>

<style>
  footer {
    margin-top: 3rem;
    padding-block: 1.25rem;
    border-top: 1px solid #ffffff1a;
    font-size: 0.9375rem;
    text-align: center;
  }
  .pages a {
    display: inline-block;
    padding: 0.5rem 0.75rem;
    font-size: 1.0625rem;
  }
  a {
    color: inherit;
    white-space: nowrap;
  }
</style>
