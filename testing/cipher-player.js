/** Reads a view's code back into letters. */
export const decode = (code) =>
  code
    .map((word) =>
      word
        .map((sign) => (typeof sign === 'number' ? String.fromCharCode(64 + sign) : sign))
        .join(''),
    )
    .join(' ');

export const guess = ({ code }, right = true) => ({
  type: 'answer',
  text: right ? decode(code) : 'xyzzy',
});
