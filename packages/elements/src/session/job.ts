/** Runs one search at a time. Starting another cancels the one before. */
export class Job {
  private controller: AbortController | undefined;

  get isRunning(): boolean {
    return this.controller !== undefined;
  }

  /** The result, or `undefined` if the search was cancelled. */
  async run<Result>(
    search: (options: { signal: AbortSignal }) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    try {
      const result = await search({ signal });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      if (!signal.aborted) this.controller = undefined;
    }
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = undefined;
  }
}
