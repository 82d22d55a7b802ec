import { describe } from 'vitest';
import { databases } from '../databases.ts';
import { invitationsSuite } from './invitations-suite.ts';
import { nightsSuite } from './nights-suite.ts';
import { tableSuite } from './table-suite.ts';

describe.each(await databases())('on %s', (_, empty) => {
  describe('nights', () => nightsSuite(empty));
  describe('the table', () => tableSuite(empty));
  describe('invitations', () => invitationsSuite(empty));
});
