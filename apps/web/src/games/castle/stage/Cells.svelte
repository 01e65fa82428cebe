<script lang="ts">
  import Glow from '../../../ui/scenery/Glow.svelte';
  import Panorama from '../../../ui/scenery/Panorama.svelte';
  import { across, scatter } from '../../../ui/scenery/scatter.ts';
  import Floor from './Floor.svelte';
  import Masonry from './Masonry.svelte';

  const vault = across(230)
    .map((x) => `M${x} 0v52q115-84 230 0V0z`)
    .join('');
</script>

<Panorama sky={['#16222e', '#16222e']}>
  <Masonry stone="#263847" height={256} />
  <Floor dark="#141d27" light="#19252f" />
  <path d={vault} fill="#0b1017" opacity="0.85" />

  {#each [-1035, -575, 575, 1035] as x (x)}
    <Glow {x} y={110} r={130} colour="#8fc9f0" strength={0.35} />
    <g transform="translate({x})">
      <path
        d="M-30 140V100a30 30 0 0 1 60 0v40z"
        fill="#b5dcf5"
        stroke="#101922"
        stroke-width="9"
      />
      <path d="M-13 72v68M0 68v72M13 72v68M-30 112h60" stroke="#101922" stroke-width="4" />
      <path d="M-26 140h52L{-x / 6 + 70} 340h-140z" fill="#b5dcf5" opacity="0.07" />
      <ellipse cx={-x / 6} cy="340" rx="70" ry="9" fill="#b5dcf5" opacity="0.12" />
    </g>
  {/each}

  {#each [-920, -690, -660, -490, 490, 665, 700, 920] as x (x)}
    {const end = $derived(90 + Math.round(scatter(x, 1) * 8) * 12)}
    <g fill="none" stroke="#0a0f15">
      <path d="M{x} 0V{end}" stroke-width="6" stroke-dasharray="5 7" stroke-linecap="round" />
      <circle cx={x} cy={end + 8} r="9" stroke-width="4" />
    </g>
  {/each}
</Panorama>
