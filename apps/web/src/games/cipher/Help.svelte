<script lang="ts">
  import HelpPage from '../../ui/HelpPage.svelte';
  import KeyTable from '../../ui/KeyTable.svelte';
  import { TINT } from './theme.ts';
  import Tiles from './Tiles.svelte';

  const KEYS = [
    { keys: ['Enter'], does: 'Make your guess' },
    { keys: ['Y', 'N'], does: 'Take easy mode or not, and play again or not' },
  ];
</script>

<HelpPage game="cipher" tint={TINT}>
  <section>
    <h2>The code</h2>
    <p>
      A round is five words or phrases from one category. Each letter is written as its place in the
      alphabet, from 1 for A to 26 for Z, and a gap sets words apart. This one is “Top hat”:
    </p>
    <div class="parchment">
      <Tiles
        code={[
          [20, 15, 16],
          [8, 1, 20],
        ]}
        letters="TOPHAT"
      />
    </div>
    <p>
      You have one guess at each, and then the word is shown. Capitals, accents, spaces and
      punctuation do not matter, but the letters must be exact. The wheel turns to each letter that
      you type, and shows its number.
    </p>
  </section>

  <section>
    <h2>Ways to play</h2>
    <p>
      <b>Quick Play</b> picks the category. Its leaderboard ranks score, then time, and a score of 0
      is not entered. In <b>Practice</b> you pick, and there is no leaderboard.
    </p>
  </section>

  <section>
    <h2>Easy mode</h2>
    <p>
      Your record in each category is kept over finished rounds of Quick Play and Practice. When
      Quick Play picks one where you have under half right, it offers to show the vowels. The clock
      waits for your answer. An easy round counts in your record, but stays off the leaderboard.
    </p>
  </section>

  <section>
    <h2>Keys</h2>
    <KeyTable rows={KEYS} />
  </section>
</HelpPage>
