import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|tun|utun|tap|wg|tailscale|zt)/i;
/** The ranges that routers hand out, most usual first. */
const USUAL = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /^/];

/** Where other devices may reach a server that listens at `bound`, likeliest first. */
export function lanOrigins(bound: AddressInfo, adapters = networkInterfaces()): string[] {
  const { address, port, family } = bound;
  if (address !== '0.0.0.0' && address !== '::')
    return [`http://${family === 'IPv6' ? `[${address}]` : address}:${port}`];
  return Object.entries(adapters)
    .flatMap(([name, found = []]) =>
      found
        .filter((each) => each.family === 'IPv4' && !each.internal)
        .map((each) => ({
          origin: `http://${each.address}:${port}`,
          doubt: USUAL.findIndex((range) => range.test(each.address)) + (VIRTUAL.test(name) ? USUAL.length : 0),
        })),
    )
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ origin }) => origin);
}
