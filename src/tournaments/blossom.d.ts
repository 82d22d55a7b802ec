declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching: for each vertex, its mate or -1. */
  export default function blossom(edges: [number, number, weight: number][], maxCardinality?: boolean): number[];
}
