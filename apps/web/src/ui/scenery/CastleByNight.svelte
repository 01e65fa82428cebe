<script lang="ts">
  import Bat from '~icons/game-icons/bat';
  import Hero from '~icons/game-icons/hooded-figure';
  import Dragon from '~icons/game-icons/wyvern';
  import Glow from './Glow.svelte';
  import Moon from './Moon.svelte';
  import Mountains from './Mountains.svelte';
  import Panorama from './Panorama.svelte';
  import Pines from './Pines.svelte';
  import Stars from './Stars.svelte';
  import Tower from './Tower.svelte';
  import Wall from './Wall.svelte';
</script>

<Panorama sky={['#0f0c1e', '#241a44 40%', '#5a2f55 68%', '#a5524a 82%']}>
  <Stars depth={250} />
  <Moon x={-62} y={128} r={92} />
  <g class="soaring" color="#1b1230">
    <g transform="rotate(14 -95 95)"><Dragon x="-128" y="60" width="84" height="84" /></g>
  </g>
  <g color="#0f0c14">
    <Bat x="150" y="96" width="18" height="18" />
    <Bat x="174" y="116" width="12" height="12" />
  </g>
  <Mountains base={312} height={80} fill="#38234a" />
  <Mountains base={338} height={56} fill="#251a38" />
  <Pines base={348} height={42} fill="#1a1329" />
  <rect x="-2000" y="346" width="4000" height="54" fill="#1c1532" />

  <g color="#261b3a">
    <Tower x={-12} top={150} base={300} width={24} spire={46} windows={[20]} />
    <Tower x={92} top={138} base={300} width={22} spire={44} windows={[18]} />
    <Tower x={40} top={104} base={300} width={34} spire={62} windows={[22, 48]} />
  </g>
  <g color="#1c142c">
    <Wall from={-20} to={110} top={196} base={300} />
    <Tower x={14} top={178} base={300} width={30} windows={[14]} />
    <Tower x={68} top={168} base={300} width={26} spire={34} windows={[34]} />
  </g>
  <g color="#130e1e">
    <Wall from={-70} to={150} top={250} base={320} />
    <Tower x={146} top={208} base={330} width={32} spire={48} windows={[24, 62]} />
    <Tower x={-78} top={214} base={330} width={34} windows={[22]} />
    <Tower x={-6} top={214} base={330} width={34} windows={[22, 58]} />
    <Tower x={76} top={236} base={330} width={26} windows={[28]} />
    <path d="M-104 316h278l14 16 18 5 22 25h-352l10-22z" fill="currentColor" />
  </g>

  <Glow x={-42} y={300} r={80} colour="#f0a040" strength={0.55} />
  <path d="M-57 316v-30q0-14 15-21q15 7 15 21v30z" fill="#ffc861" />
  <path
    d="M-51 270v18M-45 265v23M-39 265v23M-33 270v18M-56 276h28M-57 283h30"
    stroke="#130e1e"
    stroke-width="1.6"
  />
  <path d="M-57 316h30l-8 50h-62z" fill="#a8672b" />
  <path d="M-62 322h34M-68 329h39M-74 337h44M-81 346h49M-89 356h56" stroke="#4a2812" />
  <path
    d="M-60 272L-96 364M-24 272L-35 364"
    stroke="#0b0810"
    stroke-width="1.6"
    stroke-dasharray="3 1"
  />
  <g color="#0b0810" transform="scale(-1 1)"><Hero x="38" y="311" width="32" height="32" /></g>
  <path
    d="M-190 354h60M-160 360h44M-20 368h70M10 374h90"
    stroke="#f9dfa6"
    opacity="0.25"
    stroke-linecap="round"
  />

  <path d="M-2000 372H-260Q-120 358-60 364T120 384H2000V400H-2000z" fill="#0f0c14" />
  <Pines base={390} height={120} fill="#0f0c14" clearing={[-230, 215]} />
</Panorama>

<style>
  .soaring {
    animation: arrive 2.5s ease-out;
  }
  @keyframes arrive {
    from {
      translate: -70px 26px;
      opacity: 0;
    }
  }
</style>
