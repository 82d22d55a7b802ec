// Reads a message's placeholders at compile time, so that a missing value is a type error.

type Not<Flag extends boolean> = Flag extends true ? false : true;

/** In ICU syntax every brace crosses between plain text and a placeholder, or a placeholder and one of its branches. */
type AfterClosings<Text extends string, InText extends boolean> = Text extends `${string}}${infer Rest}`
  ? AfterClosings<Rest, Not<InText>>
  : InText;

type NameAt<Text extends string> = Text extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;

export type PlaceholdersIn<
  Text extends string,
  InText extends boolean = true,
  Found = never,
> = Text extends `${infer Before}{${infer After}`
  ? AfterClosings<Before, InText> extends true
    ? PlaceholdersIn<After, false, Found | NameAt<After>>
    : PlaceholdersIn<After, true, Found>
  : Found;

export type TagsIn<Text extends string> = Text extends `${string}</${infer Tag}>${infer Rest}`
  ? Tag | TagsIn<Rest>
  : never;

/** The last argument of a call that fills a message. It may give more than English needs, for other languages' sake. */
export type Filling<Names, Value> = [Names] extends [never]
  ? [values?: Record<string, Value>]
  : [values: Record<Names & string, Value> & Record<string, Value>];
