<script lang="ts">
  import type { HeroClass, OptionsOf } from '@drawbridge/contract';
  import { untrack } from 'svelte';
  import { links } from '../../shell/routes.ts';
  import Adventure from './Adventure.svelte';
  import Menu from './menu/Menu.svelte';

  let { mode }: { mode?: string } = $props();

  let adventure = $state.raw<{ mode: string; options?: OptionsOf<'island'> } | undefined>(
    untrack(() => (mode ? { mode } : undefined)),
  );

  function begin(heroClass: HeroClass, options: OptionsOf<'island'>) {
    // With the class in the address, a reload resumes this adventure.
    history.replaceState(null, '', links.play('island', heroClass));
    adventure = { mode: heroClass, options };
  }
</script>

{#if adventure}
  <Adventure
    mode={adventure.mode}
    options={adventure.options}
    onnone={() => (adventure = undefined)}
  />
{:else}
  <Menu {begin} />
{/if}
