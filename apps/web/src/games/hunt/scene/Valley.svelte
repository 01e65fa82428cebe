<!-- @component The valley at dusk. Its children stand on the ground, at about y = 350. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Glow from '../../../ui/scenery/Glow.svelte';
  import Mountains from '../../../ui/scenery/Mountains.svelte';
  import Panorama from '../../../ui/scenery/Panorama.svelte';
  import Pines from '../../../ui/scenery/Pines.svelte';
  import { across, scatter } from '../../../ui/scenery/scatter.ts';
  import Stars from '../../../ui/scenery/Stars.svelte';

  let { ablaze = false, children }: { ablaze?: boolean; children: Snippet } = $props();

  const DUSK = ['#1d1230', '#6b2f47 38%', '#e9803f 68%'];
  const FIRE = ['#1c0709', '#7d1a14 38%', '#f5762a 70%'];

  const sparks = across(37)
    .map((x, index) => `M${x} ${90 + scatter(index, 5) * 290}h0`)
    .join('');
</script>

<Panorama sky={ablaze ? FIRE : DUSK}>
  <Stars depth={110} />
  <Glow x={90} y={215} r={380} colour="#ffc46b" strength={0.8} />
  <circle cx="90" cy="215" r="104" fill="#ffd78e" />
  <Mountains base={318} height={105} fill="#8a3d43" />
  <Mountains base={343} height={75} fill="#562638" />
  <Pines base={352} height={190} fill="#251322" clearing={[-330, 350]} />
  <path d="M-2000 345H-500Q0 322 500 345H2000V400H-2000z" fill="#170d17" />
  <g color="#170d17">{@render children()}</g>
  {#if ablaze}<path class="sparks" d={sparks} />{/if}
</Panorama>

<style>
  .sparks {
    stroke: #ffcf70;
    stroke-linecap: round;
    stroke-width: 3.5;
  }
</style>
