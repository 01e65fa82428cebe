<!-- @component An optional date with its time, which is read back in words. -->
<script lang="ts">
  import { formatMoment, instantOf, instantsOf, type MomentFields } from './moments.ts';

  interface Props {
    label: string;
    fields: MomentFields;
    /** What no date means. */
    unset: string;
  }
  let { label, fields = $bindable(), unset }: Props = $props();

  const id = $props.id();
  let dateField: HTMLInputElement;
  /** A half-typed date has the same empty value as none. The browser refuses to submit it. */
  let isHalfTyped = $state(false);
  const check = () => (isHalfTyped = dateField.validity.badInput);

  const instant = $derived(instantOf(fields));
  const fault = $derived.by(() => {
    if (!fields.date) return isHalfTyped ? 'Finish the date, or clear it.' : '';
    if (!/^2\d{3}-/.test(fields.date)) return 'Give the year in four figures.';
    if (!fields.time) return 'Give a time too.';
    return instant ? '' : `The clocks go forward that day, and skip ${fields.time}.`;
  });

  function clear() {
    dateField.value = fields.date = '';
    check();
    dateField.focus();
  }
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <input
    bind:this={dateField}
    class="field"
    type="date"
    max="2999-12-31"
    aria-label="{label}: date"
    aria-describedby={id}
    bind:value={fields.date}
    oninput={check}
    onkeyup={check}
    onblur={check}
    {@attach (field) => field.setCustomValidity(fault)}
  />
  <input
    class="field"
    type="time"
    aria-label="{label}: time"
    aria-describedby={id}
    disabled={!fields.date}
    bind:value={fields.time}
  />
  <p>
    <span {id} class={fault ? 'fault' : 'muted'}>
      {fault || (instant ? formatMoment(instant) : unset)}
    </span>
    {#if fields.date || isHalfTyped}
      <button type="button" class="link-button" aria-label="Clear: {label}" onclick={clear}>
        Clear
      </button>
    {/if}
  </p>
  {#if instantsOf(fields).length > 1}
    <label class="tick">
      <input type="checkbox" bind:checked={fields.isSecond} />
      The clocks go back that day, so {fields.time} comes twice. Use the second.
    </label>
  {/if}
</fieldset>

<style>
  fieldset {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    gap: 0.2rem 0.5rem;
    align-content: start;
  }
  .field {
    padding-inline: 0.4em;
    font-size: 1.0625rem;
  }
  .field:disabled {
    opacity: 0.45;
  }
  p,
  label {
    grid-column: 1 / -1;
    font-size: 1rem;
  }
  p {
    display: flex;
    gap: 1rem;
    align-items: baseline;
    justify-content: space-between;
    min-height: 1.75rem;
  }
  button {
    flex: none;
  }
  .fault {
    color: var(--bad);
    font-weight: 600;
  }
</style>
