<!-- @component Play, Help or Quit; then the hero's name; then the class. Each is typed or clicked. -->
<script lang="ts">
  import type { HeroClass, OptionsOf } from '@drawbridge/contract';
  import {
    faultInHeroName,
    HERO_CLASS_IDS,
    heroClassNamed,
    ISLAND,
    isTypoOf,
    wordsIn,
  } from '@drawbridge/contract/constants';
  import { onMount } from 'svelte';
  import { links } from '../../../shell/routes.ts';
  import { getShell } from '../../../shell/shell.ts';
  import { keepFocus } from '../../../ui/focus.ts';
  import GameMenu from '../../../ui/GameMenu.svelte';
  import { ISLAND_TINT } from '../look.ts';
  import Seascape from '../scene/Seascape.svelte';
  import CommandLine from '../story/CommandLine.svelte';
  import Classes from './Classes.svelte';

  let { begin }: { begin: (heroClass: HeroClass, options: OptionsOf<'island'>) => void } = $props();

  const { account, announcer, router } = getShell();
  onMount(() => void account.refresh().catch(console.warn));
  const underWay = $derived(
    HERO_CLASS_IDS.filter((id) =>
      account.me?.sessions.some(({ game, mode }) => game === 'island' && mode === id),
    ),
  );

  const PLAY_WORDS = ['play', 'start', 'begin', 'new', 'go', 'yes'];

  let step = $state<keyof typeof STEPS>('menu');
  let heroName: string | undefined;
  let fault = $state('');

  const choices = $derived([
    ...underWay.map((id) => ({
      label: `Resume ${ISLAND.modes[id].title}`,
      act: () => router.go(links.play('island', id)),
    })),
    { label: 'Play', act: () => advance('name') },
    { label: 'Help', act: () => router.go(links.help('island')) },
    { label: 'Quit', act: () => router.go(links.home()) },
  ]);

  const STEPS = {
    menu: {
      asks: 'No ship has left this island in seven years. Yours is about to arrive.',
      label: 'Type play, help or quit',
      answer: choose,
    },
    name: { asks: 'What is your hero called?', label: 'Type a name', answer: name },
    class: { asks: 'And what kind of hero are you?', label: 'Type a class', answer: pickClass },
  };
  const commands = $derived({
    menu: choices.map(({ label }) => label.toLowerCase()),
    name: [],
    class: HERO_CLASS_IDS,
  });

  function advance(next: typeof step) {
    step = next;
    fault = '';
    announcer.say(STEPS[next].asks);
  }

  const isNamed = (name: string, text: string) =>
    wordsIn(text).some((word) => word === name || isTypoOf(word, name));

  function choose(text: string) {
    const [word = ''] = text.toLowerCase().split(/\s/);
    const choice =
      choices.find(({ label }) => label.toLowerCase() === text.toLowerCase()) ??
      choices.find(({ label }) => label.toLowerCase().startsWith(word));
    if (choice) choice.act();
    else if (PLAY_WORDS.some((name) => isNamed(name, text))) advance('name');
    else fault = 'The choices are play, help and quit.';
  }

  function name(text?: string) {
    const problem = text && faultInHeroName(text);
    heroName = text;
    if (problem) fault = `That name ${problem}.`;
    else advance('class');
  }

  function pickClass(typed: string) {
    const [heroClass, rival] = HERO_CLASS_IDS.filter((id) => isNamed(id, typed));
    if (heroClass && !rival) {
      const className = heroClassNamed(typed) ? typed : ISLAND.modes[heroClass].title;
      begin(heroClass, { heroName, className });
    } else fault = 'The classes are warrior, mage and priest.';
  }
</script>

<GameMenu game="island" tint={ISLAND_TINT} pitch={STEPS[step].asks} crowded={step === 'class'}>
  {#snippet scene()}<Seascape />{/snippet}
  <div class="step">
    {#if step === 'menu'}
      <div class="choices">
        {#each choices as { label, act }, index (label)}
          <button
            class={['button', { primary: index === 0 }]}
            onmousedown={keepFocus}
            onclick={act}
          >
            {label}
          </button>
        {/each}
      </div>
    {:else if step === 'name'}
      <button class="button primary own-name" onmousedown={keepFocus} onclick={() => name()}>
        <span>Just call me <bdi>{account.name}</bdi></span>
      </button>
    {:else}
      <Classes {underWay} pick={pickClass} />
    {/if}
    <CommandLine commands={commands[step]} label={STEPS[step].label} send={STEPS[step].answer} />
    <p class="fault" role="alert">{fault}</p>
  </div>
</GameMenu>

<style>
  .step {
    display: grid;
    gap: 0.75rem;
    width: min(100%, 44rem);
    margin-inline: auto;
    text-align: center;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .choices .button {
    flex: 1 0 auto;
  }
  .own-name {
    overflow-wrap: anywhere;
  }
  .fault {
    min-height: 1.4em;
    color: var(--bad);
  }
</style>
