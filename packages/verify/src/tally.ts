import type { Verdict } from './verdict';

/** What some verdicts come to. A figure that they do not define is `null`. */
export interface Summary {
  readonly count: number;
  readonly accepted: number;
  /** `accepted / count`. */
  readonly share: number | null;
  /** Wilson's 95% interval for the share, which takes the answers to be independent. */
  readonly interval: readonly [low: number, high: number] | null;
  /** Over the verdicts that have a score. */
  readonly meanScore: number | null;
  /** How many of those scores are estimated. */
  readonly estimated: number;
  readonly commonestFault: string | null;
  /** How many rejections have each code, the commonest first. */
  readonly faults: Readonly<Record<string, number>>;
}

/** The normal distribution has 95% of its weight within this many standard deviations. */
const Z = 1.959964;

/** Counts verdicts as they come, and keeps none. */
export class Tally {
  private count = 0;
  private accepted = 0;
  private scored = 0;
  private points = 0;
  private estimated = 0;
  private readonly faults = new Map<string, number>();

  /** Counts one more verdict. */
  add(verdict: Verdict): void {
    this.count++;
    if (verdict.accepted) this.accepted++;
    else this.faults.set(verdict.code, (this.faults.get(verdict.code) ?? 0) + 1);
    if (verdict.score === undefined) return;
    this.scored++;
    this.points += verdict.score;
    if (verdict.estimated) this.estimated++;
  }

  /** What the verdicts so far come to. */
  summary(): Summary {
    const { count, accepted, estimated } = this;
    const faults = [...this.faults].sort(([, a], [, b]) => b - a);
    return {
      count,
      accepted,
      share: count > 0 ? accepted / count : null,
      interval: count > 0 ? wilsonInterval(accepted, count) : null,
      meanScore: this.scored > 0 ? this.points / this.scored : null,
      estimated,
      commonestFault: faults[0]?.[0] ?? null,
      faults: Object.fromEntries(faults),
    };
  }
}

/** Unlike the usual `p ± 1.96 σ`, this has a width when all or none are accepted, and stays within 0 and 1. */
function wilsonInterval(accepted: number, count: number): [number, number] {
  const centre = (accepted + Z ** 2 / 2) / (count + Z ** 2);
  const spread = (Z / (count + Z ** 2)) * Math.sqrt((accepted * (count - accepted)) / count + Z ** 2 / 4);
  return [accepted === 0 ? 0 : centre - spread, accepted === count ? 1 : centre + spread];
}
