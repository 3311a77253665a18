export const EXIT = { success: 0, problem: 1, usage: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** The command itself was wrong, whatever the book holds. */
export class WrongUsage extends Error {}
