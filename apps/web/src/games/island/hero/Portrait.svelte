<!-- @component A class's face in a medallion, 1em across. -->
<script lang="ts">
  import type { HeroClass } from '@drawbridge/contract';
  import Priest from '~icons/game-icons/sun-priest';
  import Warrior from '~icons/game-icons/barbarian';
  import Mage from '~icons/game-icons/warlock-hood';

  let { heroClass }: { heroClass: HeroClass } = $props();

  const PORTRAITS = {
    warrior: { Face: Warrior, colour: '#c2452d' },
    mage: { Face: Mage, colour: '#6f56d6' },
    priest: { Face: Priest, colour: '#b8861f' },
  };
  const { Face, colour } = $derived(PORTRAITS[heroClass]);
</script>

<span style:--colour={colour}><Face font-size="0.8em" /></span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    overflow: hidden;
    border: 2px solid var(--flame);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, var(--colour), var(--night) 95%);
    color: var(--parchment);
  }
</style>
