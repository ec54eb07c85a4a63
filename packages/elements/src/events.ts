/** The detail of `puzzle-change`, which follows every move, undo, redo and reset. */
export interface ChangeDetail<State = unknown> {
  /** The state after the change. */
  readonly state: State;
  /** The moves made since the start. */
  readonly moves: number;
}

/** The detail of `puzzle-move`, which fires once for each one-cell or one-tile move. */
export interface MoveDetail<State = unknown> extends ChangeDetail<State> {
  /** The move in the contest's notation. */
  readonly move: string;
}

/** The detail of `puzzle-solved`. */
export interface SolvedDetail<State = unknown> extends ChangeDetail<State> {
  /** The fewest moves from the start, unless that search is still running. */
  readonly par: number | undefined;
  /** Whether a hint or the solution was shown since the puzzle was set. */
  readonly assisted: boolean;
}

/** The detail of `puzzle-refused`. */
export interface RefusedDetail {
  /** The illegal move. */
  readonly move: string;
  /** The rule that it broke. */
  readonly code: string;
  /** That rule in a player's words. */
  readonly message: string;
}

/** The detail of `puzzle-error`: the fields of the `ParseError`. */
export interface ErrorDetail {
  /** A stable name for the cause. */
  readonly code: string;
  /** What was found and what was expected. */
  readonly message: string;
  /** The line of the offending text, where there is one. */
  readonly line: number | undefined;
  /** The column of the offending text, where there is one. */
  readonly column: number | undefined;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'puzzle-change': CustomEvent<ChangeDetail>;
    'puzzle-move': CustomEvent<MoveDetail>;
    'puzzle-solved': CustomEvent<SolvedDetail>;
    'puzzle-refused': CustomEvent<RefusedDetail>;
    'puzzle-error': CustomEvent<ErrorDetail>;
  }
}

type EventName = keyof GlobalEventHandlersEventMap & `puzzle-${string}`;

type DetailOf<Name extends EventName> = GlobalEventHandlersEventMap[Name]['detail'];

export function puzzleEvent<Name extends EventName>(name: Name, detail: DetailOf<Name>): CustomEvent {
  return new CustomEvent(name, { detail, bubbles: true, composed: true });
}

/** Fires events in the order that things happened, even when a listener makes more happen. */
export class EventQueue {
  /** The event whose listeners are running. */
  current: CustomEvent<{ state?: unknown }> | undefined;
  private waiting: CustomEvent<{ state?: unknown }>[] = [];

  constructor(private readonly target: EventTarget) {}

  add<Name extends EventName>(name: Name, detail: DetailOf<Name>): void {
    this.waiting.push(puzzleEvent(name, detail) as CustomEvent<{ state?: unknown }>);
  }

  flush(): void {
    if (this.current) return;
    while ((this.current = this.waiting.shift())) this.target.dispatchEvent(this.current);
  }

  clear(): void {
    this.waiting = [];
  }
}
