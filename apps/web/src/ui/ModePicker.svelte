<script lang="ts" generics="Mode extends string">
  interface Props {
    value: Mode;
    modes: { id: Mode; title: string; blurb: string }[];
  }
  let { value = $bindable(), modes }: Props = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label="Mode">
  {#each modes as { id, title, blurb } (id)}
    <label>
      <input type="radio" {name} value={id} bind:group={value} />
      <b>{title}</b>
      <small class="muted">{blurb}</small>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: 0.6rem;
  }
  label {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 0.45rem;
    align-content: start;
    align-items: center;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.35rem;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 8%, transparent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  input {
    accent-color: var(--accent);
  }
  b {
    font: 700 1rem var(--heading-font);
  }
  small {
    grid-column: span 2;
    font-size: 0.9375rem;
    line-height: 1.15;
  }
</style>
