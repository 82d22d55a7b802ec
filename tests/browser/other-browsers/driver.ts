export interface Point {
  x: number;
  y: number;
}

/** What the tests ask of a browser that Playwright cannot drive. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  resize(size: { width: number; height: number }): Promise<unknown>;
  evaluate<Argument, Result>(run: (argument: Argument) => Result, argument?: Argument): Promise<Awaited<Result>>;
  /** Real input, not a scripted click. */
  press(point: Point, times: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
