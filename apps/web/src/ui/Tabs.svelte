<!-- @component A row of links, one of which is the current page. -->
<script lang="ts">
  interface Props {
    label: string;
    tabs: { title: string; href: string; current: boolean }[];
  }
  let { label, tabs }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as { title, href, current } (title)}
    <a class={['button', { primary: current }]} {href} aria-current={current ? 'page' : undefined}>
      {title}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    justify-content: center;
  }
  nav .button {
    min-height: 2.5rem;
    border-radius: 2rem;
    box-shadow: none;
    font-size: 0.9375rem;
  }
</style>
