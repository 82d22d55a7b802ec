import '../games.ts';
import { clientOf } from '../../play/client/registry.ts';

export const OFFERS = { mythos: clientOf('mythos'), shippuden: clientOf('shippuden') };
