<script lang="ts">
  import type { CoinSide, Status } from '@drawbridge/contract/constants';
  import Glow from '../../../ui/scenery/Glow.svelte';
  import Mountains from '../../../ui/scenery/Mountains.svelte';
  import Panorama from '../../../ui/scenery/Panorama.svelte';
  import Pines from '../../../ui/scenery/Pines.svelte';
  import Stars from '../../../ui/scenery/Stars.svelte';
  import Tower from '../../../ui/scenery/Tower.svelte';
  import Wall from '../../../ui/scenery/Wall.svelte';
  import Coin from './Coin.svelte';
  import Encounter from './Encounter.svelte';

  let { status, side }: { status: Status; side?: CoinSide } = $props();

  const DAWN = ['#1c1230', '#6b2a44 38%', '#e0703c 70%'];
  const SKIES: Partial<Record<Status, string[]>> = {
    won: ['#3d4f8f', '#d98672 40%', '#ffd98a 70%'],
    lost: ['#14060a', '#560f10 38%', '#c23d1a 70%'],
  };
</script>

<Panorama sky={SKIES[status] ?? DAWN}>
  <Stars depth={90} />
  <Glow x={150} y={230} r={380} colour="#ffcf7a" strength={0.7} />
  <circle cx="150" cy="186" r="152" fill="#ffdf9a" opacity="0.9" />
  <Mountains base={305} height={84} fill="#7a3346" />
  <Mountains base={338} height={56} fill="#45203a" />
  <rect x="-2000" y="338" width="4000" height="62" fill="#2b1630" />
  <path
    d="M60 352h180M95 363h110M120 374h64"
    stroke="#f0a05a"
    stroke-width="2.5"
    stroke-linecap="round"
    opacity="0.5"
  />

  <g color="#22142b">
    <Tower x={-470} top={96} base={330} width={52} spire={76} windows={[34, 80]} />
    <Tower x={-640} top={130} base={330} width={46} spire={64} windows={[34]} />
  </g>
  <g color="#140d1b">
    <Wall from={-2000} to={-300} top={206} base={400} />
    <Tower x={-300} top={84} base={400} width={104} windows={[56]} />
    <Tower x={-560} top={168} base={400} width={56} windows={[40]} />
    <Tower x={-860} top={150} base={400} width={60} windows={[40]} />
  </g>
  <Glow x={-290} y={280} r={110} colour="#f0a040" />
  <path d="M-322 314v-72q0-30 32-44q32 14 32 44v72z" fill="#f7bd58" />
  <path
    d="M-310 206v34M-297 198v42M-284 198v42M-271 206v34M-320 218h60M-322 231h64"
    stroke="#140d1b"
    stroke-width="3.5"
  />

  <path d="M-250 150L-20 314" stroke="#140d1b" stroke-width="4" stroke-dasharray="8 2" />
  <path d="M-324 320H70" stroke="#4a2812" stroke-width="14" />
  <path d="M-324 318H70" stroke="#a8672b" stroke-width="10" stroke-dasharray="17 2" />
  <path d="M50 324l20-10H2000v86H250l-70-44-90-10z" fill="#140d1b" />
  <Pines base={318} height={150} fill="#140d1b" clearing={[-2100, 400]} />

  <Encounter {status} />
  <Coin x={-40} y={150} {side} />
</Panorama>
