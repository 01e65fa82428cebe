<script lang="ts">
  import Moon from '../../../ui/scenery/Moon.svelte';
  import Panorama from '../../../ui/scenery/Panorama.svelte';
  import Pines from '../../../ui/scenery/Pines.svelte';
  import { across, scatter } from '../../../ui/scenery/scatter.ts';
  import Stars from '../../../ui/scenery/Stars.svelte';
  import Tower from '../../../ui/scenery/Tower.svelte';
  import Wall from '../../../ui/scenery/Wall.svelte';

  const hedge = across(19)
    .map((x, index) => `M${x} ${192 + scatter(index, 1) * 10}V244`)
    .join('');
  const grass = across(17)
    .map((x, index) => `M${x} ${272 + scatter(index, 2) * 120}l-3-7m3 7l1-9m-1 9l5-6`)
    .join('');
  const fireflies = across(61)
    .map((x, index) => `M${x} ${190 + scatter(index, 3) * 170}h0`)
    .join('');
</script>

<Panorama sky={['#081420', '#143a44 35%', '#2c6158 55%']}>
  <Stars depth={150} />
  <Moon x={-560} y={66} r={32} />
  <g color="#102a33">
    <Wall from={-2000} to={2000} top={150} base={256} />
    {#each [-1100, -820, -500, 540, 860, 1140] as x (x)}
      <Tower {x} top={104} base={256} width={40} spire={x > 0 ? 56 : undefined} windows={[26]} />
    {/each}
  </g>
  <Pines base={240} height={170} fill="#0a1f22" clearing={[-600, 600]} />
  <path d={hedge} stroke="#123526" stroke-width="30" stroke-linecap="round" />
  <rect x="-2000" y="254" width="4000" height="146" fill="#10271d" />
  <path d={grass} stroke="#1f4631" stroke-width="1.5" fill="none" />
  <g stroke="#e4f58a" stroke-linecap="round">
    <path d={fireflies} stroke-width="9" opacity="0.12" />
    <path d={fireflies} stroke-width="2.5" />
  </g>
</Panorama>
