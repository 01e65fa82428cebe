<!-- @component Members by assignments or by questions. The names and headings stay in sight. -->
<script lang="ts" generics="Member extends Row, Column extends { id: string | number }">
  import type { Snippet } from 'svelte';
  import QuestionText from '../../ui/question/QuestionText.svelte';
  import type { Cell, Row } from './sheet.ts';
  import SheetTools from './SheetTools.svelte';

  interface Props {
    caption: string;
    /** What the columns are, in the plural. */
    noun: string;
    totalTitle: string;
    rows: Member[];
    columns: Column[];
    heading: Snippet<[Column, number]>;
    cellOf: (row: Member, column: Column, at: number) => Cell;
    open: (row: Member) => void;
  }
  let { caption, noun, totalTitle, rows, columns, heading, cellOf, open }: Props = $props();

  const PAGE = 50;
  const WHOLE_ROWS = 40;
  const SPARE_ROWS = 15;
  const STEP_ROWS = 16;
  /** No row is shorter. */
  const ROW_PX = 40;

  let search = $state('');
  let isLowestFirst = $state(false);
  let page = $state(0);
  let topRow = $state(0);
  let screenHeight = $state(innerHeight);

  const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
  const found = $derived.by(() => {
    const list = rows.filter(({ name }) => plain(name).includes(plain(search)));
    return isLowestFirst ? list.sort((a, b) => (a.share ?? -1) - (b.share ?? -1)) : list;
  });
  const first = $derived(page * PAGE < columns.length ? page * PAGE : 0);
  const shown = $derived(columns.slice(first, first + PAGE));

  // Every name is on the page, but in a long sheet only the rows about to be seen have their cells.
  function isNear(place: number): boolean {
    if (found.length <= WHOLE_ROWS) return true;
    return place >= topRow - SPARE_ROWS && place < topRow + screenHeight / ROW_PX + SPARE_ROWS;
  }

  function onscroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    // In steps, since each change lays the table out again.
    const row = (found.length * box.scrollTop) / box.scrollHeight;
    topRow = STEP_ROWS * Math.round(row / STEP_ROWS);
  }
</script>

<svelte:window onresize={() => (screenHeight = innerHeight)} />

<SheetTools
  {noun}
  rowCount={rows.length}
  columnCount={columns.length}
  pageSize={PAGE}
  bind:search
  bind:isLowestFirst
  bind:page
/>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="region" aria-label={caption} tabindex="0" {onscroll}>
  <table style:--columns={shown.length}>
    <thead>
      <tr>
        <th scope="col" class="name eyebrow">Member</th>
        <th scope="col" class="total eyebrow">{totalTitle}</th>
        {#each shown as column, at (column.id)}
          <th scope="col">{@render heading(column, first + at)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each found as row, place (row.id)}
        <tr>
          <th scope="row" class="name">
            <button onclick={() => open(row)}><bdi>{row.name}</bdi></button>
          </th>
          <td class="total"><b>{row.total}</b> <small class="muted">{row.note}</small></td>
          {#if isNear(place)}
            {#each shown as column, at (column.id)}
              {const { text, tone } = $derived(cellOf(row, column, first + at))}
              <td class={tone}>
                {#if /[$\\]/.test(text)}<QuestionText {text} />{:else}{text}{/if}
              </td>
            {/each}
          {:else}<td colspan={shown.length}></td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if found.length === 0}<p class="muted" role="status">No member has a name like that.</p>{/if}

<style>
  div {
    --name: clamp(6.75rem, 22vw, 11rem);
    --total: clamp(6rem, 14vw, 8rem);
    --column: clamp(6.5rem, 12vw, 7.5rem);
    position: relative;
    max-height: calc(100dvh - 1.5rem);
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 0.35rem;
    background: var(--slate);
    scroll-padding: 7rem 0 0 var(--name);
  }
  table {
    width: calc(var(--name) + var(--total) + var(--columns) * var(--column));
    min-width: 100%;
    border-spacing: 0;
    font-size: 1rem;
    font-variant-numeric: lining-nums tabular-nums;
    line-height: 1.15;
    text-align: left;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.3rem 0.5rem;
    overflow: hidden;
    border: solid #ffffff12;
    border-width: 0 1px 1px 0;
  }
  td {
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  thead {
    position: sticky;
    z-index: 2;
    top: 0;
  }
  thead th {
    background: var(--stone);
    vertical-align: top;
  }
  thead .eyebrow {
    color: var(--muted);
    font-size: 0.75rem;
    letter-spacing: 0.04em;
    vertical-align: bottom;
  }
  .name {
    position: sticky;
    z-index: 1;
    left: 0;
    width: var(--name);
    border-right-color: var(--line);
  }
  tbody .name {
    padding: 0;
    background: var(--slate);
  }
  button {
    width: 100%;
    min-height: 2.5rem;
    padding: 0.15rem 0.5rem;
    outline-offset: -2px;
    font-weight: 600;
    text-align: left;
    text-decoration: underline dotted var(--muted);
    text-underline-offset: 0.2em;
  }
  button:hover {
    color: var(--accent);
  }
  .total {
    width: var(--total);
  }
  td.total {
    padding-block: 0.15rem;
  }
  small {
    display: block;
    font-size: 0.8125rem;
  }
  .right,
  .high {
    color: var(--good);
  }
  .high {
    background: #93d9a614;
  }
  .wrong,
  .low {
    background: #ff9a851a;
    color: var(--bad);
  }
  .unsettled,
  .blank {
    color: var(--muted);
  }
  .unsettled {
    font-style: italic;
  }
  @media (width < 29rem) {
    div {
      margin-inline: -0.875rem;
      border-inline: 0;
      border-radius: 0;
    }
  }
</style>
