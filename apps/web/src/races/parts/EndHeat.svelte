<!-- @component The host's way to end a heat early, on the big screen or under their own game. -->
<script lang="ts">
  import ConfirmButton from '../../leagues/ConfirmButton.svelte';
  import { plural } from '../../ui/format.ts';
  import { racesApi } from '../api.ts';
  import type { LiveRace, RaceFeed } from '../feed.svelte.ts';

  let { race, feed }: { race: LiveRace; feed: RaceFeed } = $props();

  const end = () => racesApi.endHeat(race.id, race.heat).then(() => feed.refresh());
</script>

<ConfirmButton label="End heat" question="End this heat now?" quiet act={end}>
  It stops {plural(race.racerCount - race.finishedCount, 'racer')} short of the dragon. They are placed
  by how far they got.
</ConfirmButton>
