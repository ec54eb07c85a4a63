/** Plays a list of moves one by one, on a timer or by hand. */
export class Playback<Move> {
  private moves: Move[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly intervalMs: number,
    private readonly play: (move: Move) => void,
  ) {}

  get hasMoves(): boolean {
    return this.moves.length > 0;
  }

  get isRunning(): boolean {
    return this.timer !== undefined;
  }

  /** Replaces the moves, and waits. */
  load(moves: Move[]): void {
    this.pause();
    this.moves = moves;
  }

  resume(): void {
    if (this.hasMoves) this.timer ??= setInterval(() => this.step(), this.intervalMs);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  step(): void {
    const move = this.moves.shift();
    if (!this.hasMoves) this.pause();
    if (move !== undefined) this.play(move);
  }
}
