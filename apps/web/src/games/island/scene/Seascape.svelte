<!-- @component The island from the sea, at dusk. -->
<script lang="ts">
  import Panorama from '../../../ui/scenery/Panorama.svelte';
  import { across, scatter } from '../../../ui/scenery/scatter.ts';
  import Stars from '../../../ui/scenery/Stars.svelte';

  const id = $props.id();
  const ripples = across(23)
    .map((x, index) => `M${x} ${306 + scatter(index, 1) * 90}h${14 + scatter(index, 2) * 46}`)
    .join('');
  const pines = across(13)
    .filter((x) => x > -60 && x < 130)
    .map((x) => `M${x} ${208 + scatter(x, 3) * 22}l13 50h-26z`)
    .join('');
</script>

<Panorama sky={['#0b1626', '#14405a 38%', '#3f8a8c 60%', '#f2b66d 75%']}>
  <linearGradient id="{id}-sea" x2="0" y2="1">
    <stop stop-color="#2a7f86" />
    <stop offset="1" stop-color="#0b1f2e" />
  </linearGradient>
  <linearGradient id="{id}-beam" x1="1" x2="0">
    <stop stop-color="#ffe9ad" stop-opacity="0.75" />
    <stop offset="1" stop-color="#ffe9ad" stop-opacity="0" />
  </linearGradient>

  <Stars depth={170} />
  <circle cx="60" cy="236" r="150" fill="#ffd98f" opacity="0.13" />
  <circle cx="60" cy="236" r="96" fill="#ffdf9e" />
  <path d="M-2000 298h4000v102h-4000z" fill="url(#{id}-sea)" />
  <path d={ripples} stroke="#bfe9df" stroke-width="2" stroke-linecap="round" opacity="0.25" />
  <path
    d="M-10 330h150M15 344h96M38 358h56M52 373h22"
    stroke="#ffdf9e"
    stroke-width="4"
    stroke-linecap="round"
    opacity="0.6"
  />

  <path d="M-260 300l70-88 22 12 58-124 30 44 16-12 62 108 90 60z" fill="#1c4654" />
  <path d="M-110 100l30 44-17-6-10 16-9-17-17 11z" fill="#a9cfd0" />
  <path d="M-282 163l-520-70v130z" fill="url(#{id}-beam)" />
  <g fill="#0c212c">
    <path d={pines} />
    <path d="M-372 314l42-22 18-38h58l26 26 92-8 70-22 190-2 28-34h132l24 56 40 20 44 24z" />
    <path d="M-297 256l7-82h-6v-5h6v-16l8-12 8 12v16h6v5h-6l7 82z" />
    <path d="M160 216v-70h8v7h7v-7h8v32h14v-58l21-36 21 36v58h14v-32h8v7h7v-7h8v70z" />
  </g>
  <path d="M-287 155h10v13h-10z" fill="#ffe9ad" />
  <path d="M204 140q14-14 28 0q-14 14-28 0" fill="#ffcf6b" />
  <circle cx="218" cy="140" r="4.5" fill="#8c2318" />
</Panorama>
