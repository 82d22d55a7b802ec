// A Shippuden baseline for docs/bots.md. It plays its hand as genin does, then buys the dearest card until it cannot.
export default function choose({ options, ask }) {
  const usual = ask('genin');
  if (usual.kind !== 'buy' && usual.kind !== 'endTurn') return usual;
  const [dearest = usual] = options.filter(({ kind }) => kind === 'buy').sort((one, other) => other.price - one.price);
  return dearest;
}
