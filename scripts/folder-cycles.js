// dependency-cruiser's own folder rules overlook a folder that imports its subfolder, and follow a cycle only while
// each import names the next folder exactly, not one inside it.

/** The two folders that an import joins: those just below the paths' common folder, or that folder for its own files. */
function foldersJoined(from, to) {
  const [source, target] = [from, to].map((file) => file.split('/').slice(0, -1));
  let shared = 0;
  while (shared < source.length && source[shared] === target[shared]) shared += 1;
  return [source, target].map((folders) => folders.slice(0, shared + 1).join('/'));
}

/** The shortest way from a folder back to itself, as the imports that make it. */
function cycleFrom(start, links) {
  const ways = new Map([[start, []]]);
  for (const [folder, way] of ways) {
    for (const [next, example] of links.get(folder) ?? []) {
      if (next === start) return [...way, example];
      if (!ways.has(next)) ways.set(next, [...way, example]);
    }
  }
  return undefined;
}

/** Each cycle among the folders that `scope` matches, as a list of imports, given dependency-cruiser's modules. */
export function folderCycles(modules, scope) {
  const links = new Map();
  for (const { source, dependencies } of modules) {
    for (const { resolved } of dependencies) {
      const [from, to] = foldersJoined(source, resolved);
      if (from === to || !scope.test(`${from}/`) || !scope.test(`${to}/`)) continue;
      if (!links.has(from)) links.set(from, new Map());
      links.get(from).set(to, `${source} → ${resolved}`);
    }
  }
  const cycles = [...links.keys()].map((folder) => cycleFrom(folder, links)).filter(Boolean);
  // A cycle is found once from each of its folders.
  return [...new Map(cycles.map((cycle) => [cycle.toSorted().join(), cycle])).values()];
}
