<!-- @component The top bar's two ways out of an attempt: one keeps it open, and one hands it in. -->
<script lang="ts">
  import type { Assignment, CastleView } from '@drawbridge/contract';
  import Door from '~icons/game-icons/exit-door';
  import Flag from '~icons/game-icons/flying-flag';
  import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import { plural } from '../../ui/format.ts';
  import { linkTo } from '../links.ts';

  interface Props {
    assignment: Assignment;
    /** Absent unless the attempt is being played. */
    lesson: CastleView['lesson'];
    handIn: () => unknown;
  }
  let { assignment, lesson, handIn }: Props = $props();

  const left = $derived(lesson ? lesson.of - lesson.answered : 0);
  let asking = $state(false);
</script>

{#if lesson}
  <a class="icon-button" href={linkTo(assignment)} aria-label="Leave for now" title="Leave for now">
    <Door />
  </a>
{/if}
{#if left > 0}
  <button
    class="icon-button"
    aria-label="Hand in"
    title="Hand in"
    onmousedown={keepFocus}
    onclick={() => (asking = true)}
  >
    <Flag />
  </button>
  {#if asking}
    <ConfirmDialog
      title="Hand it in unfinished?"
      confirm="Hand in"
      cancel="Keep going"
      onconfirm={handIn}
      onclose={() => (asking = false)}
    >
      This attempt ends here, and the {plural(left, 'question')} that you have not answered will count
      as wrong. To carry on later, just leave: your answers are saved.
    </ConfirmDialog>
  {/if}
{/if}
