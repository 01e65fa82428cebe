<!-- @component The way into a league's own castle. -->
<script lang="ts">
  import { CASTLE, type ModeOf } from '@drawbridge/contract/constants';
  import { CASTLE_MODES } from '../../games/castle/modes.ts';
  import { links } from '../../shell/routes.ts';
  import ModePicker from '../../ui/ModePicker.svelte';

  let { id, primary = false }: { id: string; primary?: boolean } = $props();

  let mode = $state<ModeOf<'castle'>>(CASTLE.defaultMode);
</script>

<ModePicker modes={CASTLE_MODES} bind:value={mode} />
<a class={['button', { primary }]} href={links.leagues(id, 'play', mode)}>Play our castle</a>
