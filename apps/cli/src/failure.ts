/** A command that cannot be done, for a reason that its user can mend. It is shown without a trace. */
export class Failure extends Error {}
