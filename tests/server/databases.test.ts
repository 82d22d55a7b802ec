// One file, so that the server is loaded and PostgreSQL is started once for all the suites.
import { describe } from 'vitest';
import { accountsSuite } from './accounts-suite.ts';
import { appendSuite } from './append-suite.ts';
import { databases } from './databases.ts';
import { findingSuite } from './finding-suite.ts';
import { historySuite } from './history-suite.ts';
import { storageSuite } from './storage-suite.ts';

const kinds = await databases();

describe.each(kinds)('on %s', (kind, empty) => {
  describe('storage', () => storageSuite(kind, empty, kinds));
  describe('moves', () => appendSuite(kind, empty));
  describe('accounts', () => accountsSuite(empty));
  describe('finding events', () => findingSuite(empty));
  describe('history', () => historySuite(empty));
});
