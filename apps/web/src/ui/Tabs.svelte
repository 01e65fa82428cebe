<!-- @component A row of links, one of which is the current page. -->
<script lang="ts">
  interface Props {
    label: string;
    tabs: { title: string; href: string; current: boolean }[];
    /** Underlined rather than filled, for a choice within a choice. */
    quiet?: boolean;
  }
  let { label, tabs, quiet = false }: Props = $props();
</script>

<nav aria-label={label}>
  {#each tabs as { title, href, current } (title)}
    <a
      class={quiet ? 'quiet' : ['button', { primary: current }]}
      {href}
      aria-current={current ? 'page' : undefined}
    >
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
    padding-inline: min(1.1em, 2.5vw);
    border-radius: 2rem;
    box-shadow: none;
    font-size: 0.9375rem;
  }
  .quiet {
    padding: 0.8rem 0.4rem;
    color: var(--muted);
    font: 700 0.875rem/1.3 var(--heading-font);
    text-decoration: none;
  }
  .quiet:hover,
  .quiet[aria-current] {
    color: var(--accent);
    text-decoration: underline 2px;
    text-underline-offset: 0.5em;
  }
</style>
