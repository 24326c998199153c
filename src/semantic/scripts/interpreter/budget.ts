import { type ScriptValue, UNKNOWN } from "../values.ts";

/** A theme of a thousand tokens takes some ten thousand steps. */
const [MOST_STEPS, DEEPEST_CALL] = [500_000, 100];

/** Bounds the work of one question, so that an endless loop or an exponential expansion gives an unknown value. */
export class Budget {
  #steps = 0;
  #depth = 0;

  readonly spend = (steps: number): void => {
    this.#steps += steps;
    if (this.#depth > 0 && this.#steps > MOST_STEPS) throw new RangeError("too many steps");
  };

  /** The error passes through all the inner work, so that nothing half built is taken for whole. */
  readonly bounded = (work: () => ScriptValue): ScriptValue => {
    if (this.#depth >= DEEPEST_CALL) throw new RangeError("too deep");
    if (this.#depth === 0) this.#steps = 0;
    this.#depth += 1;
    try {
      return work();
    } catch (error) {
      if (error instanceof RangeError && this.#depth === 1) return UNKNOWN;
      throw error;
    } finally {
      this.#depth -= 1;
    }
  };
}
