import { ParseError } from '@puzzles/grid';
import { html, LitElement, nothing, type CSSResultGroup, type PropertyDeclarations } from 'lit';
import { Board } from './board';
import { renderCelebration } from './celebration';
import { puzzleEvent } from './events';
import { animateJourney } from './motion';
import { renderControls, renderCounter, renderMessage } from './panel';
import { Session } from './session';
import { styles } from './styles';
import { sayer, type Texts } from './texts';
import type { View } from './view';

/** What `<toddler-toy>` and `<tile-maze>` have in common, which is their whole API. */
export abstract class PuzzleElement<State, Move extends string> extends LitElement {
  /** For Lit. */
  static override styles: CSSResultGroup = styles;
  /** For Lit. */
  static override properties: PropertyDeclarations = {
    puzzle: { noAccessor: true },
    state: { noAccessor: true, attribute: false },
    texts: { type: Object },
    readonly: { type: Boolean, reflect: true },
    hideControls: { type: Boolean, reflect: true, attribute: 'hide-controls' },
  };

  /** Replacements for the English texts. As an attribute it is JSON. */
  declare texts: Texts | undefined;
  /** Takes no input from the player and shows no buttons. The methods still work. */
  declare readonly: boolean;
  /** Hides the counter and the buttons. The attribute is `hide-controls`. */
  declare hideControls: boolean;

  readonly #view: View<State, Move>;
  readonly #board: Board<State, Move>;
  #puzzle: string | undefined;
  #session: Session<State, Move> | undefined;
  #error: ParseError | undefined;
  #reportedError: ParseError | undefined;

  /** @internal */
  constructor(view: View<State, Move>) {
    super();
    this.readonly = this.hideControls = false;
    this.#view = view;
    this.#board = new Board(view, {
      tryMoves: (moves) => this.#session?.makeMoves(moves),
      announce: (text) => this.#session?.tell('unseen', () => text),
      requestUpdate: () => this.requestUpdate(),
    });
  }

  /** The puzzle's text or ID. Setting another starts a new game. */
  get puzzle(): string | undefined {
    return this.#puzzle;
  }

  set puzzle(text: string | null | undefined) {
    if ((text ?? undefined) === this.#puzzle) return;
    this.#puzzle = text ?? undefined;
    this.#load(() => (this.#puzzle === undefined ? undefined : this.#view.puzzle.parse(this.#puzzle)));
  }

  /** The position now. Setting another starts a new game from there. */
  get state(): State | undefined {
    return this.#session?.game.state;
  }

  set state(value: State | null | undefined) {
    if (this.#isEcho(value)) return;
    this.#puzzle = undefined;
    this.#load(() =>
      value === undefined || value === null ? undefined : this.#view.puzzle.createState(value),
    );
  }

  /** Makes a move, or shows why it is illegal. Returns whether it was made. */
  play(move: Move): boolean {
    return this.#session?.makeMoves([move]) ?? false;
  }

  /** Takes back the last tap, key or call of `play`. Returns whether there was one. */
  undo(): boolean {
    return this.#session?.undo() ?? false;
  }

  /** Makes the moves that `undo` took back. Returns whether there were any. */
  redo(): boolean {
    return this.#session?.redo() ?? false;
  }

  /** Goes back to the start and forgets the moves. */
  reset(): void {
    this.#session?.reset();
  }

  /** Shows the next step without making it. Gives its moves, or `undefined` if there are none or it was cancelled. */
  async hint(): Promise<Move[] | undefined> {
    return this.#session?.hint();
  }

  /** Plays a shortest answer from the position now, or goes on after a pause. Resolves when it has begun. */
  async showSolution(): Promise<void> {
    await this.#session?.showSolution();
  }

  /** Pauses the solution. */
  pause(): void {
    this.#session?.pause();
  }

  /** Makes the next move of the solution and stays paused. */
  async step(): Promise<void> {
    await this.#session?.step();
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#session?.stop();
  }

  /** @internal */
  protected override render(): unknown {
    return html`<div class="frame" @keydown=${this.#board.onKey}>${this.#renderContent()}</div>`;
  }

  #renderContent(): unknown {
    const say = sayer(this.texts);
    const session = this.#session;
    if (this.#error)
      return html`<p class="error" part="error" role="alert">
        ${say('error', { message: this.#error.message })}
      </p>`;
    if (!session) return nothing;
    const { state, isSolved, moves } = session.game;
    const isPlayable = !this.readonly && !isSolved;
    return html`<div class="stage">
        ${this.#board.render({ state, isPlayable, hinted: session.hinted, say })}
        ${isSolved && moves > 0 ? renderCelebration() : nothing}
      </div>
      ${this.hideControls ? nothing : renderCounter(session, say)}
      ${this.hideControls || this.readonly ? nothing : renderControls(session, say)}
      ${renderMessage(session, isPlayable ? this.#view.name : undefined, say)}`;
  }

  /** @internal */
  protected override updated(): void {
    const [session, error] = [this.#session, this.#error];
    if (session?.journey) {
      animateJourney(this.renderRoot.querySelector('svg')!, session.journey, this.#view.moveMs);
      session.journey = undefined;
    }
    if (this.isConnected) void session?.findPar();
    // Reported this late, an error reaches listeners that were added just after the element was made.
    if (error && error !== this.#reportedError) {
      const { code, message, line, column } = (this.#reportedError = error);
      this.dispatchEvent(puzzleEvent('puzzle-error', { code, message, line, column }));
    }
  }

  /** A framework may hand back the state now, or the one in the event that it is hearing. That starts no new game. */
  #isEcho(value: unknown): boolean {
    const known = [this.state, this.#session?.events.current?.detail.state].map((state) =>
      JSON.stringify(state),
    );
    try {
      return known.includes(JSON.stringify(this.#view.puzzle.createState(value)));
    } catch {
      return false;
    }
  }

  #load(readStart: () => State | undefined): void {
    this.#session?.events.clear();
    this.#session?.stop();
    this.#session = this.#error = undefined;
    this.requestUpdate();
    try {
      const start = readStart();
      if (start) this.#session = new Session(this.#view, this, start);
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      this.#error = error;
    }
  }
}
