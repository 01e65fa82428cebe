<!-- @component Asks before a game is given up, or ended by the start of another. -->
<script lang="ts" generics="Id extends GameId">
  import type { GameId, Session } from '@drawbridge/contract';
  import { modeInfo } from '@drawbridge/contract/constants';
  import { untrack } from 'svelte';
  import ConfirmDialog from '../ui/ConfirmDialog.svelte';
  import type { EndRequest, Play } from './play.svelte.ts';

  interface Props {
    play: Play<Id>;
    session: Session<Id>;
    request: EndRequest;
    clockStopped: boolean;
  }
  let { play, session, request, clockStopped }: Props = $props();

  /** A dialog reports its closing a frame late, when `request` may already be the next one. */
  const asked = untrack(() => request);

  const cost = $derived.by(() => {
    if (session.day) return 'Your one try at this puzzle ends here.';
    const game = request.reason === 'quit' ? 'This game' : 'The game that you have under way';
    const { ranked } = modeInfo(session.game, session.mode) ?? {};
    return `${game} ends here${ranked && !clockStopped ? ', and stays off the leaderboard' : ''}.`;
  });
</script>

<ConfirmDialog
  title={request.reason === 'quit' ? 'Give up?' : 'Start a new game?'}
  confirm={request.reason === 'quit' ? 'Give up' : 'New game'}
  cancel="Keep going"
  onconfirm={request.confirm}
  onclose={() => play.dismiss(asked)}
>
  {#if request.movedOn}<b>You have played on in another tab.</b>{/if}
  {cost}
  {#if !clockStopped}The clock runs on while you think.{/if}
</ConfirmDialog>
