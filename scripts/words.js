// Writes the template that translators start from. With --check, it only says whether that is up to date.
import { readFileSync, writeFileSync } from 'node:fs';
import { extractMessages } from './words/extract.js';
import { templateOf } from './words/po.js';

const TEMPLATE = new URL('../languages/messages.pot', import.meta.url);

const { folders, faults } = extractMessages();
const template = templateOf(folders);
if (!process.argv.includes('--check')) writeFileSync(TEMPLATE, template);
else if (readFileSync(TEMPLATE, 'utf8') !== template) faults.push('The template is out of date: run npm run words');

for (const fault of faults) console.error(fault);
console.log(`${folders.size} messages`);
if (faults.length > 0) process.exitCode = 1;
