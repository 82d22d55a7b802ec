import { mythosClient } from '../games/mythos/client.ts';
import { shippudenClient } from '../games/shippuden/client.ts';
import { registerClients } from '../play/client/registry.ts';

registerClients({ mythos: mythosClient, shippuden: shippudenClient });
