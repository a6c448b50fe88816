/** An event with any number of listeners, so that a part need not know who hears it. */
export class Signal<Value = void> {
  private readonly listeners: ((value: Value) => void)[] = [];

  readonly emit = (value: Value): void => {
    for (const listener of this.listeners) listener(value);
  };

  listen(listener: (value: Value) => void): void {
    this.listeners.push(listener);
  }
}
