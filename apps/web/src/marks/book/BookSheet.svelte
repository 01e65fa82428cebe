<!-- @component Members by assignments. A name opens that member's marks as a list. -->
<script lang="ts">
  import type { MarkBook } from '@drawbridge/contract';
  import { links } from '../../shell/routes.ts';
  import { countOf, formatShare, meanOf, settledShare } from '../figures.ts';
  import AppealCount from '../parts/AppealCount.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { formatDate } from '../terms/moments.ts';
  import { markCell } from './cells.ts';
  import MemberMarks from './MemberMarks.svelte';

  let { book }: { book: MarkBook } = $props();

  const { assignments, members } = $derived(book);
  const rows = $derived(
    members.map((member) => {
      const shares = assignments.map(
        (each, at) => member.marks[at] && settledShare(member.marks[at], each),
      );
      const closed = member.marks.filter((_, at) => assignments[at]?.status === 'closed');
      const missing = countOf(closed, 'not-begun');
      const share = meanOf(shares);
      const note = missing > 0 ? `${missing} missing` : undefined;
      return { ...member, shares, share, total: formatShare(share), note };
    }),
  );

  let openId = $state<string>();
  const opened = $derived(members.find(({ id }) => id === openId));

  function dateOf({ status, opensAt, dueAt, createdAt }: MarkBook['assignments'][number]) {
    if (status === 'upcoming' && opensAt) return `Opens ${formatDate(opensAt)}`;
    if (!dueAt) return `Given ${formatDate(createdAt)}`;
    return `${status === 'closed' ? 'Closed' : 'Due'} ${formatDate(dueAt)}`;
  }
</script>

<Sheet
  caption="Members by assignments"
  noun="Assignments"
  totalTitle="Average"
  {rows}
  columns={assignments}
  cellOf={(row, assignment, at) => markCell(row.marks[at], assignment)}
  open={({ id }) => (openId = id)}
>
  {#snippet heading(assignment, at)}
    {const { id, league, name, appeals } = $derived(assignment)}
    {const mean = $derived(meanOf(rows.map(({ shares }) => shares[at])))}
    <a href={links.leagues(league.id, 'marks', id)} title={name}><bdi>{name}</bdi></a>
    <small class="muted">{dateOf(assignment)}</small>
    {#if mean !== undefined}<small>Average {formatShare(mean)}</small>{/if}
    <AppealCount count={appeals} />
  {/snippet}
</Sheet>

{#if opened}<MemberMarks member={opened} {assignments} onclose={() => (openId = undefined)} />{/if}

<style>
  a {
    display: -webkit-box;
    height: 2.3em;
    overflow: hidden;
    font-weight: 600;
    text-underline-offset: 0.1em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  small {
    display: block;
    font-size: 0.8125rem;
    font-weight: 400;
  }
</style>
