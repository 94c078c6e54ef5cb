export const EXIT_CODES = { done: 0, failed: 1, wrongUsage: 2, diverged: 3, gameThrew: 4 } as const;

export type ExitCode = (typeof EXIT_CODES)[keyof typeof EXIT_CODES];

export interface Command {
  /** What `--help` prints. */
  readonly help: string;
  run(args: string[]): Promise<ExitCode>;
}

/** The command line was wrong, as opposed to the work failing. */
export class UsageError extends Error {}
