/** How a catch-up treats a question that the game or the engine puts to the outside world. */
export type RequestRule =
  /** It leads to the host's `store`, which during a catch-up is a copy in memory. */
  | { readonly action: 'pass' }
  /** It changes nothing, and its work is needed or an edit may have changed its answer. So it is put again. */
  | { readonly action: 'redo' }
  /** It gets the recorded answer. If no run has put it before, it is put to the real world, once. */
  | { readonly action: 'askWhenNew' }
  /** It gets the recorded answer, and its function is never called. If it is new, it gets a promise of `standIn`. */
  | { readonly action: 'pretend'; readonly standIn: unknown }
  /** It gets the recorded answer, and its function is never called. If it is new, it throws. */
  | { readonly action: 'refuse' };

/** docs/recording-format.md lists the topics. */
const RULES: readonly (readonly [topic: RegExp, rule: RequestRule])[] = [
  [/^(store$|get |set )/, { action: 'pass' }],
  [/^(duration|size|headless|languages)$|^data \S+ sound /, { action: 'redo' }],
  [/^(value |stats$)|^data \S+ (get|keys|entries)\b/, { action: 'askWhenNew' }],
  [/^data \S+ (write|persist)$/, { action: 'pretend', standIn: { result: true } }],
];

/** A topic that is not listed may change something, so a new kind of store or service is safe without being known here. */
export const ruleFor = (topic: string): RequestRule =>
  RULES.find(([pattern]) => pattern.test(topic))?.[1] ?? { action: 'refuse' };
