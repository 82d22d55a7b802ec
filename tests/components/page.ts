import { File } from 'node:buffer';
import { queryAllByLabelText, queryAllByRole, queryAllByText, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { expect } from 'vitest';

const PATIENCE = { timeout: 15_000, interval: 10 };

export const user = userEvent.setup({ delay: null, applyAccept: false });

const matching = (wanted, exact) =>
  typeof wanted === 'string' && !exact ? (text) => text.toLowerCase().includes(wanted.toLowerCase()) : wanted;

/** A Testing Library query that is run afresh at each use. It is named like Playwright's, so both share tables/controls.ts. */
class Locator {
  constructor(
    readonly description: string,
    readonly all: () => HTMLElement[],
  ) {}

  private inside(description, query) {
    return new Locator(`${this.description} > ${description}`, () => this.all().flatMap(query));
  }

  getByRole(role, { name = undefined, exact = false } = {}) {
    return this.inside(`${role} ${name ?? ''}`, (root) => queryAllByRole(root, role, { name: matching(name, exact) }));
  }

  getByText(text) {
    return this.inside(`text ${text}`, (root) => queryAllByText(root, matching(text, false)));
  }

  getByLabel(label) {
    return this.inside(`label ${label}`, (root) => queryAllByLabelText(root, label));
  }

  locator(selector) {
    return this.inside(selector, (root) => [...root.querySelectorAll(selector)]);
  }

  nth(index) {
    return new Locator(`${this.description} #${index}`, () => this.all().slice(index, index + 1));
  }

  first() {
    return this.nth(0);
  }

  one() {
    const found = this.all();
    if (found.length !== 1) throw new Error(`${found.length} matches for ${this.description}`);
    return found[0];
  }

  ready() {
    return waitFor(() => {
      const control = this.one();
      expect(control).toBeEnabled();
      return control;
    }, PATIENCE);
  }

  async click() {
    await user.click(await this.ready());
  }

  async fill(text) {
    await user.clear(await this.ready());
    await user.paste(text);
  }

  async upload(name, content) {
    await user.upload(await this.ready(), new File([content], name));
  }
}

export const page = new Locator('page', () => [document.body]);

export const eventually = (locator: Locator) => expect.poll(() => locator.one(), PATIENCE);

export const expectCount = (locator: Locator, count: number) => expect.poll(locator.all, PATIENCE).toHaveLength(count);

/** Each is the whole text of one match, or a pattern for it. */
export function expectTexts(locator: Locator, texts: (string | RegExp)[]) {
  const wanted = texts.map((text) => (typeof text === 'string' ? text : expect.stringMatching(text)));
  return expect.poll(() => locator.all().map(({ textContent }) => textContent), PATIENCE).toEqual(wanted);
}
