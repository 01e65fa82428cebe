/** A command that cannot be done, for a reason that its user can mend. It is shown without a trace. */
export class Failure extends Error {
  /** `details` go beside the message under `--json`. */
  constructor(
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}
