<script lang="ts">
  import type { CipherTally } from '@drawbridge/contract';
  import { takeFocus } from '../../ui/focus.ts';
  import KeyButton from '../../ui/KeyButton.svelte';

  interface Props {
    category: string;
    tally: CipherTally;
    onanswer: (accept: boolean) => unknown;
  }
  let { category, tally, onanswer }: Props = $props();
</script>

<h2 tabindex="-1" {@attach takeFocus}>Would you like easy mode?</h2>
<p>
  This round is <b><bdi>{category}</bdi></b>, where you have decoded {tally.right} of {tally.asked} words.
  Easy mode shows the vowels, but stays off the leaderboard. The clock starts when you answer.
</p>
<div>
  <KeyButton key="Y" primary onpress={() => onanswer(true)}>Yes</KeyButton>
  <KeyButton key="N" onpress={() => onanswer(false)}>No</KeyButton>
</div>

<style>
  p {
    line-height: 1.25;
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 12rem));
    gap: 0.75rem;
  }
</style>
