// Finds every message in the source, and whatever would keep a text out of the catalogue.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from '@formatjs/icu-messageformat-parser';
import ts from 'typescript';
import { NOTE } from './po.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** These word their first argument at once. */
const SAYING = new Set(['t', 'richText', 'say', 'sayText']);
/** Attributes that a person reads or hears. */
const READ_ATTRIBUTES = /^(?:aria-(?:label|description|valuetext|roledescription)|alt|title|placeholder|label|hint)$/;
const WORD = /\p{L}{2}/u;

/** The literals that an expression can come to. */
function literalsOf(node) {
  if (ts.isParenthesizedExpression(node) || ts.isJsxExpression(node))
    return node.expression ? literalsOf(node.expression) : [];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsOf);
  if (ts.isBinaryExpression(node) && /^(?:&&|\|\||\?\?)$/.test(node.operatorToken.getText()))
    return literalsOf(node.right);
  return ts.isStringLiteralLike(node) || ts.isTemplateExpression(node) ? [node] : [];
}

function hasWords(literal) {
  if (!ts.isTemplateExpression(literal)) return WORD.test(literal.text);
  return [literal.head, ...literal.templateSpans.map((span) => span.literal)].some(({ text }) => WORD.test(text));
}

function messageLiterals(call) {
  const name = ts.isIdentifier(call.expression) ? call.expression.text : '';
  const [first] = call.arguments;
  if (!first) return [];
  if (name === 'msg' || SAYING.has(name)) return literalsOf(first);
  if (name !== 'messages' || !ts.isObjectLiteralExpression(first)) return [];
  return first.properties.flatMap(({ initializer }) => (initializer ? literalsOf(initializer) : []));
}

/** Such as a command to type. */
function isUntranslatable(node) {
  return ts.isJsxElement(node) && /\btranslate="no"/.test(node.openingElement.getText());
}

function shownLiterals(node) {
  if (node.parent && isUntranslatable(node.parent)) return [];
  if (ts.isJsxText(node)) return [node];
  if (ts.isJsxExpression(node) && !ts.isJsxAttribute(node.parent)) return literalsOf(node);
  const isRead = ts.isJsxAttribute(node) && node.initializer && READ_ATTRIBUTES.test(node.name.getText());
  return isRead ? literalsOf(node.initializer) : [];
}

function syntaxFault(english) {
  try {
    parse(english.split(NOTE)[0]);
    return undefined;
  } catch (error) {
    return `This is not a valid ICU message (${error.message})`;
  }
}

export function readSource(path, text) {
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const messages = [];
  const faults = [];
  const report = (node, fault) =>
    faults.push(`${path}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1} ${fault}`);
  const visit = (node) => {
    if (ts.isCallExpression(node)) {
      if (SAYING.has(node.expression.getText()) && !ts.findAncestor(node, ts.isFunctionLike))
        report(node, 'This is worded before the language is known. Keep it with msg, and word it where it is shown.');
      for (const literal of messageLiterals(node)) {
        const fault = ts.isTemplateExpression(literal) ? 'Give values as placeholders' : syntaxFault(literal.text);
        if (fault) report(literal, fault);
        else messages.push(literal.text);
      }
    }
    for (const literal of shownLiterals(node).filter(hasWords)) report(literal, 'This text is not in the catalogue');
    ts.forEachChild(node, visit);
  };
  visit(file);
  return { messages, faults };
}

/** Each message with the folders that use it, in the order met. */
export function extractMessages() {
  const paths = readdirSync(join(ROOT, 'src'), { recursive: true })
    .map((path) => `src/${path.replaceAll('\\', '/')}`)
    .filter((path) => /\.tsx?$/.test(path))
    .sort();
  const folders = new Map();
  const faults = paths.flatMap((path) => {
    const found = readSource(path, readFileSync(join(ROOT, path), 'utf8'));
    for (const english of found.messages)
      folders.set(english, (folders.get(english) ?? new Set()).add(path.slice(0, path.lastIndexOf('/'))));
    return found.faults;
  });
  return { folders, faults };
}
