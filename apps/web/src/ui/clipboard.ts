/** Copies a field's text, and says whether that worked. If not, the text is left selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain http there is no `navigator.clipboard`, and elsewhere it may be refused.
    const focused = document.activeElement;
    field.focus();
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else copies over plain http.
    const copied = document.execCommand('copy');
    if (copied && focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
