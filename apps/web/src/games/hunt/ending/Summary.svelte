<script lang="ts">
  import type { HuntView } from '@drawbridge/contract';
  import { formatTime } from '../../../ui/format.ts';

  let { view }: { view: HuntView } = $props();

  const { killedAtMs, maps, bites, eaten } = $derived(view);
  const splits = $derived(
    killedAtMs.map((at, index) => [
      `Valley ${index + 1}`,
      formatTime(at - (killedAtMs[index - 1] ?? 0)),
    ]),
  );
  const rows = $derived([
    ['Dragons slain', `${killedAtMs.length} of ${maps}`],
    ['Bites taken', bites],
    ['Bread eaten', eaten],
    ...(maps > 1 ? splits : []),
  ]);
</script>

<section class="slab">
  <h2>Your hunt</h2>
  <dl>
    {#each rows as [name, value] (name)}
      <div>
        <dt class="muted">{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  h2 {
    margin-bottom: 0.6rem;
  }
  div {
    display: flex;
    justify-content: space-between;
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
  }
  dd {
    font-weight: 700;
  }
</style>
