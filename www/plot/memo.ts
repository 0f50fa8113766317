interface Entry {
  inputs: readonly unknown[];
  value: unknown;
  isInUse: boolean;
}

/** Thrown through whatever is being computed, when its time is up. */
class Interruption extends Error {}

/** Keeps costly parts of a figure from one frame to the next: one value a name, so it cannot grow. */
export class Memo {
  readonly #entries = new Map<string, Entry>();
  #deadline = Infinity;
  #isLate = false;

  /** Computes anew when an input is not the very one of last time. `compute` may recycle the old value. */
  get<Value>(name: string, inputs: readonly unknown[], compute: (old?: Value) => Value): Value {
    const entry = this.#entries.get(name);
    if (entry?.inputs.length === inputs.length && entry.inputs.every((input, at) => input === inputs[at])) {
      entry.isInUse = true;
      return entry.value as Value;
    }
    if (this.#isLate) throw new Interruption();
    const value = compute(entry?.value as Value | undefined);
    this.#isLate = this.#deadline !== Infinity && performance.now() > this.#deadline;
    this.#entries.set(name, { inputs, value, isInUse: true });
    return value;
  }

  /**
   * Calls `use` for about this long, and is true if that was enough. Otherwise it is broken off between two
   * values. Those that it has made are kept, so calling again gets further.
   */
  within(milliseconds: number, use: () => unknown): boolean {
    this.#deadline = performance.now() + milliseconds;
    try {
      use();
      return !this.#isLate;
    } catch (error) {
      if (error instanceof Interruption) return false;
      throw error;
    } finally {
      [this.#deadline, this.#isLate] = [Infinity, false];
    }
  }

  /** Calls `use`, and then lets go of every value that it did not ask for. */
  keepOnly<Result>(use: () => Result): Result {
    for (const entry of this.#entries.values()) entry.isInUse = false;
    const result = use();
    for (const [name, { isInUse }] of this.#entries) if (!isInUse) this.#entries.delete(name);
    return result;
  }
}
