<script lang="ts">
  import { DAILY_MODE, type GameId } from '@drawbridge/contract/constants';
  import { links } from '../shell/routes.ts';

  let { game }: { game: GameId } = $props();
</script>

<section>
  <h2>One try a day</h2>
  <p>
    <a href={links.play(game, DAILY_MODE)}>The daily puzzle</a> is the same for everyone, and changes
    at midnight UTC. You have one try, which belongs to the day on which you began it. Once that day is
    over, the home page links to your try, with its answers. Begin any daily puzzle each day to keep a
    streak.
  </p>
  <p>
    The try is tied to a name, so someone can still scout the puzzle under a second name. Nothing
    here can stop that: the daily board rests on honour.
  </p>
</section>
