import { parseSync } from 'vite';

function statementsOf(file, code) {
  const { program, errors } = parseSync(file, code, { sourceType: 'module' });
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  return program.body;
}

function namesIn(statements) {
  return [...new Set(statements.flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name)))];
}

/**
 * Moves the code of one of esbuild's chunks into a function. V8 assumes that a module's own variables and imports may
 * change, and so looks each up at every use. A function's it compiles in, which makes the engines several per cent quicker.
 * The chunk must not await at its top level, nor export a variable that it later assigns.
 */
export function enclose(file, code) {
  const statements = statementsOf(file, code);
  const textOf = (some) => some.map(({ start, end }) => code.slice(start, end)).join('\n');
  const imports = statements.filter(({ type }) => type === 'ImportDeclaration');
  const exports = statements.filter(({ type }) => type === 'ExportNamedDeclaration');
  const body = statements.filter((statement) => !imports.includes(statement) && !exports.includes(statement));
  const given = namesIn(imports.filter(({ source }) => source.value.startsWith('./')));
  const made = namesIn(exports).filter((name) => !namesIn(imports).includes(name));
  const enclosed = `${textOf(imports)}
const { ${made} } = (function (${given}) {
${textOf(body)}
return { ${made} };
})(${given});
${textOf(exports)}
`;
  statementsOf(file, enclosed);
  return enclosed;
}
