<script lang="ts">
  import { HINT_PENALTY_MS, PRACTICE_MODE } from '@drawbridge/contract/constants';
  import { links } from '../../shell/routes.ts';
  import HelpPage from '../../ui/HelpPage.svelte';
  import KeyTable from '../../ui/KeyTable.svelte';
  import LevelList from './LevelList.svelte';

  const RULES = {
    1: 'Answer an easy question. Miss it, and a second die leads to an easy riddle. Miss that too, and you roll again.',
    2: 'A riddle and a question win a key. The key opens a chest, and the scroll inside holds a sum. One wrong answer, and you fall back to the cells.',
    3: 'A hard riddle, a hard question, a true-or-false and a hard sum win the gate key. One wrong answer, and you fall: to the cells in Classic, to the castle in Merciful.',
    4: 'A dragon tosses a coin. Call it right, and she flies you to freedom. Call it wrong, and she eats you.',
  };

  const KEYS = [
    { keys: ['Enter'], does: 'Roll, answer, or open the chest' },
    { keys: ['1', '2', '3', '4'], does: 'Pick a choice. Among numbers, press the key shown on it' },
    { keys: ['?'], does: 'Take a hint, while the field is empty' },
    { keys: ['A'], does: 'Say “I was right”, after a typed answer is marked wrong' },
    { keys: ['R'], does: 'Start a fresh run, after a fall' },
    { keys: ['H', 'T'], does: 'Call heads or tails' },
    { keys: ['Y', 'N'], does: 'Play again, or not' },
  ];
</script>

<HelpPage game="castle">
  <section>
    <h2>The way out</h2>
    <p>
      You wake in the cells, four levels from freedom. On each, a die picks your path, and the
      keeper at its end has questions. The quickest escape tops the leaderboard.
    </p>
    <div class="slab"><LevelList texts={RULES} /></div>
  </section>

  <section>
    <h2>The clock</h2>
    <p>
      It starts with the game and never pauses, even if you close the page. A fall costs your keys
      but not your game: carry on with the clock as it stands, or start a fresh run from zero. Only
      a win is entered, and each mode has its own leaderboard.
    </p>
    <p>
      Once you have a best run, each level that you leave shows your split against it: −1.5 is a
      second and a half ahead, and +1.5 is behind.
    </p>
    <p>
      The daily castle has the Classic rules, with no fresh runs. Its clock stops when you reach the
      dragon, so a lost toss does not waste your try. Its board marks who flew.
    </p>
  </section>

  <section>
    <h2>Races</h2>
    <p>
      In a race, a room plays at once, with the same dice and questions. Its host chooses “Start a
      race” on the home page, and everyone else <a href={links.join()}>joins with the code</a>. In
      each heat you score a point, and one more for every racer behind you. The coin costs no place.
    </p>
  </section>

  <section>
    <h2>Ghosts and practice</h2>
    <p>
      A ghost is a real run that walks the top bar beside you, while you play a ranked game with
      your own questions. Race any row of the leaderboard, or <a href={links.run('near')}>
        a few near your best
      </a>. Every ending has a link that lets a friend race yours.
    </p>
    <p>
      <a href={links.play('castle', PRACTICE_MODE)}>Practice</a> asks only the topics that you pick, and
      is not ranked.
    </p>
  </section>

  <section>
    <h2>Answers and hints</h2>
    <p>
      Capitals, accents and small slips of spelling are forgiven, but numbers must be exact. On a
      riddle that you type, a hint shows the answer's length and first letter, and adds
      {HINT_PENALTY_MS / 1000} seconds to your time.
    </p>
  </section>

  <section>
    <h2>Is the dragon honest?</h2>
    <p>
      Yes, and you can check. The coin is a true 50/50, so that learning the answers is not enough
      to win. Before you call, “Check the coin” shows a seal: the SHA-256 hash of the side and a
      long random number, written <code>side:nonce</code>. Afterwards both are revealed, and your
      browser works the hash out again. Had she turned the coin over, it would not match.
    </p>
  </section>

  <section>
    <h2>Keys</h2>
    <p>Each of these is also a button.</p>
    <KeyTable rows={KEYS} />
  </section>
</HelpPage>
