/** A reason not to start that the host can mend. Its message is one line, shown without a trace. */
export class StartupError extends Error {}
