const PASSES = 60;

export interface Observation {
  /** Each adds its effect to the outcome, once for each time that it is listed. */
  causes: string[];
  outcome: number;
}

export interface Belief {
  effect: number;
  /** How many observations the prior counts as. */
  weight: number;
}

/** Ridge regression by coordinate descent: each cause's effect, shrunk towards its prior. */
export function effectsOf(observations: Observation[], prior: (cause: string) => Belief): (cause: string) => number {
  const terms = new Map<string, { belief: Belief; effect: number; times: Map<{ residual: number }, number> }>();
  for (const { causes, outcome } of observations) {
    const row = { residual: outcome };
    for (const cause of causes) {
      const belief = terms.get(cause)?.belief ?? prior(cause);
      const term = terms.get(cause) ?? { belief, effect: belief.effect, times: new Map() };
      terms.set(cause, term);
      term.times.set(row, (term.times.get(row) ?? 0) + 1);
      row.residual -= term.effect;
    }
  }
  for (let pass = 0; pass < PASSES; pass++) {
    for (const term of terms.values()) {
      let weight = term.belief.weight;
      let pull = weight * (term.belief.effect - term.effect);
      for (const [row, times] of term.times) {
        pull += times * row.residual;
        weight += times ** 2;
      }
      term.effect += pull / weight;
      for (const [row, times] of term.times) row.residual -= (times * pull) / weight;
    }
  }
  return (cause) => terms.get(cause)?.effect ?? prior(cause).effect;
}
