/** A search in a worker waits this long to begin, so that a drag does not start one at every move. */
const SETTLE_MILLISECONDS = 80;

/** A value that is either there at once or on its way. */
export class Deferred<Value> {
  value?: Value;
  error?: unknown;
  pending = false;
  /** Resolves when it is no longer pending. */
  arrived: Promise<void> = Promise.resolve();

  static now<Value>(value?: Value): Deferred<Value> {
    return Object.assign(new Deferred<Value>(), { value });
  }

  static later<Value>(search: () => Promise<Value | undefined>): Deferred<Value> {
    const deferred = new Deferred<Value>();
    deferred.pending = true;
    deferred.arrived = new Promise((begin) => setTimeout(begin, SETTLE_MILLISECONDS))
      .then(search)
      .then(
        (value) => ({ value }),
        (error: unknown) => ({ error }),
      )
      .then((outcome) => void Object.assign(deferred, outcome, { pending: false }));
    return deferred;
  }
}
