const PAGE_BITS = 12;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** 32-bit integers in pages. Growing copies nothing, so it takes no pause and no second copy's memory. */
export class List {
  private readonly pages: Int32Array[] = [];
  /** The pages that were read to their ends by `shift`. */
  private readonly spares: Int32Array[] = [];
  /** The first index that `shift` has not taken. */
  head = 0;
  length = 0;

  at(index: number): number {
    return this.pages[index >> PAGE_BITS]![index & PAGE_MASK]!;
  }

  push(value: number): void {
    const index = this.length++;
    if ((index & PAGE_MASK) === 0) this.pages.push(this.spares.pop() ?? new Int32Array(PAGE_MASK + 1));
    this.pages[index >> PAGE_BITS]![index & PAGE_MASK] = value;
  }

  /** Takes the oldest value, whose room is then used again. */
  shift(): number {
    const index = this.head++;
    if ((this.head & PAGE_MASK) === 0) this.spares.push(this.pages[index >> PAGE_BITS]!);
    return this.at(index);
  }
}
