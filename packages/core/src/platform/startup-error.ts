/** A fault that the operator can mend. The command prints its message, and no stack. */
export class StartupError extends Error {}
