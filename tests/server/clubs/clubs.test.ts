import { describe } from 'vitest';
import { databases } from '../databases.ts';
import { dataSuite } from './data-suite.ts';
import { officialsSuite } from './officials-suite.ts';
import { rosterSuite } from './roster-suite.ts';

describe.each(await databases())('clubs on %s', (_, empty) => {
  describe('officials', () => officialsSuite(empty));
  describe('the roster', () => rosterSuite(empty));
  describe('personal data', () => dataSuite(empty));
});
