<script lang="ts">
  import { shiftDay } from '../../daily/days.ts';
  import { useToday } from '../../daily/today.svelte.ts';
  import { formatDay } from '../format.ts';
  import Stepper from '../Stepper.svelte';

  /** No date stands for today, whichever day that is by then. */
  let { date, onstep }: { date?: string; onstep: (date?: string) => void } = $props();

  const calendar = useToday();
  const today = $derived(calendar.current?.day);
  const day = $derived(date ?? today);

  function step(days: number) {
    if (!day || !today) return;
    const wanted = shiftDay(day, days);
    onstep(wanted < today ? wanted : undefined);
  }
</script>

<Stepper unit="day" hasPrevious={today !== undefined} hasNext={day !== today} onstep={step}>
  {date && date !== today ? formatDay(date) : 'Today'}
</Stepper>
