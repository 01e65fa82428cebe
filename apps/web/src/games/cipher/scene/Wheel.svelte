<svelte:options namespace="svg" />

<!-- @component The key to the code, as a brass wheel that turns `letter` up to its pointer. -->
<script lang="ts">
  let { letter }: { letter: string } = $props();

  const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  const STEP = 360 / ALPHABET.length;

  // A is at 0 degrees, and the later letters go the other way, so that no turn is a long one.
  const turn = $derived(((ALPHABET.indexOf(letter) * STEP + 180) % 360) - 180);
</script>

<g transform="translate(0 290)">
  <circle r="256" fill="#6d4715" />
  <circle r="250" fill="#e9d7a8" stroke="#d9a648" stroke-width="8" />
  <circle r="194" fill="#143444" stroke="#d9a648" stroke-width="5" />
  <circle r="140" fill="#0c212e" stroke="#a87a2c" stroke-width="4" />
  <g class="dial" style:rotate="{-turn}deg">
    {#each ALPHABET as sign, index (sign)}
      <g transform="rotate({index * STEP})">
        <text y="-210" font-size="32" fill={sign === letter ? 'var(--wax)' : 'var(--ink)'}>
          {sign}
        </text>
        <text class="number" y="-160" font-size="27" fill={sign === letter ? '#fff' : '#9fd6e8'}>
          {index + 1}
        </text>
        <path d="M0-140V-248" stroke="#a87a2c" transform="rotate({STEP / 2})" />
      </g>
    {/each}
    {#each [22.5, 67.5, 112.5, 157.5, 0, 45, 90, 135] as angle, index (angle)}
      <path
        d="M0-126L15 0 0 126-15 0z"
        fill={index < 4 ? '#6d5222' : '#c8973c'}
        transform="rotate({angle}) scale({index < 4 ? 0.7 : 1})"
      />
    {/each}
  </g>
  <circle r="26" fill="var(--wax)" stroke="#f3cf82" stroke-width="5" />
  <path
    d="M-30-249h60L17-141h-34z"
    fill="#fff2"
    stroke="#ffe6a6"
    stroke-width="4"
    stroke-linejoin="round"
  />
  <path d="M-17-276h34L0-246z" fill="var(--flame)" />
</g>

<style>
  .dial {
    font-family: var(--heading-font);
    font-weight: 700;
    text-anchor: middle;
    transition: rotate 0.35s ease-out;
  }
  .number {
    font-family: var(--text-font);
  }
</style>
