<script lang="ts">
  import Glow from '../../../ui/scenery/Glow.svelte';
  import Panorama from '../../../ui/scenery/Panorama.svelte';
  import { across } from '../../../ui/scenery/scatter.ts';
  import Floor from './Floor.svelte';
  import Masonry from './Masonry.svelte';

  const bunting = (offset: number) =>
    across(72, offset)
      .map((x) => `M${x - 16} 12h32l-16 25z`)
      .join('');
</script>

<Panorama sky={['#2a1d33', '#2a1d33']}>
  <Masonry stone="#3d2b48" height={256} />
  <Floor dark="#1a1220" light="#33243c" />

  {#each [-1010, -800, -590, 590, 800, 1010] as x (x)}
    <Glow {x} y={140} r={140} colour="#b98cf0" strength={0.3} />
    <g transform="translate({x})" stroke="#1a1220">
      <path d="M-36 214V116q0-42 36-62q36 20 36 62v98z" fill="#6d55b5" stroke-width="9" />
      <path d="M-32 150H0v32h-32zM0 182h32v28H0zM0 118h32v32H0z" fill="#b5486b" stroke-width="3" />
      <path d="M0 100v114M-36 118h72" stroke-width="4" />
      <circle cy="94" r="15" fill="#f0b24a" stroke-width="4" />
    </g>
    <g transform="translate({x - Math.sign(x) * 100})">
      <path d="M-23 0h46v176l-23-20-23 20z" fill="#8c2318" />
      <path d="M-17 0v162l17-14 17 14V0" fill="none" stroke="#d9a040" stroke-width="1.5" />
      <path d="M-11 108l-2-18 8 7 5-12 5 12 8-7-2 18z" fill="#f0b24a" />
    </g>
  {/each}

  <path d={bunting(0)} fill="#7d2118" />
  <path d={bunting(36)} fill="#a97a2e" />
  <rect x="-2000" width="4000" height="13" fill="#150e1b" />
</Panorama>
