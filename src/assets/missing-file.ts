/** How the hosts, mounted folders and development servers say that a file is not there. A replay keeps only the message. */
const NO_SUCH_FILE = /no such file|answered 404|not among the files|is an HTML page|outside assetRoot/;

/** Gives the error if a file is not there. Any other failure may pass, so it still fails, and the load can be retried. */
export function orMissing<T>(loading: Promise<T>): Promise<T | Error> {
  return loading.catch((error: unknown) => {
    if (error instanceof Error && NO_SUCH_FILE.test(error.message)) return error;
    throw error;
  });
}
