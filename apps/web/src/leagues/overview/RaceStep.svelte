<script lang="ts">
  import type { RaceList } from '@drawbridge/contract';
  import Flag from '~icons/game-icons/checkered-flag';
  import { subjectOf } from '../../races/words.ts';
  import { links } from '../../shell/routes.ts';
  import { plural } from '../../ui/format.ts';
  import NextStep from './NextStep.svelte';

  let { race }: { race: RaceList['races'][number] } = $props();

  const { id, code, joined, racerCount } = $derived(race);
</script>

<NextStep
  icon={Flag}
  eyebrow="Now"
  title="A race is on"
  about="{subjectOf(race)} · {plural(racerCount, 'racer')}"
>
  <a class="button primary" href={joined ? links.races(id) : links.join(code)}>
    {joined ? 'Back to the race' : 'Join the race'}
  </a>
</NextStep>
