// Writes the API reference with TypeDoc. It fails if the API names a type that no entry point exports.
// Usage: node scripts/write-reference.js FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, Converter, ReflectionKind } from 'typedoc';

/** @type {Record<string, { types?: string }>} */
const entries = JSON.parse(readFileSync('package.json', 'utf8')).exports;
/** Each entry point's name, by the path of its source. */
const modules = new Map(
  Object.entries(entries).flatMap(([path, { types }]) =>
    types ? [[types.replace(/^.\/dist(.*)\.d\.ts$/, 'src$1.ts'), `cacao2d${path.slice(1)}`]] : [],
  ),
);
const folder = process.argv[2];

const app = await Application.bootstrap({
  name: 'Cacao2D API',
  entryPoints: [...modules.keys()],
  tsconfig: 'tsconfig.build.json',
  skipErrorChecking: true,
  readme: 'none',
  excludeInternal: true,
  excludeExternals: true,
  excludePrivate: true,
  disableSources: true,
  disableGit: true,
  hideGenerator: true,
  githubPages: false,
  sortEntryPoints: false,
  sort: ['kind', 'alphabetical-ignoring-documents'],
  visibilityFilters: { inherited: true },
  customCss: 'examples/site/reference.css',
  favicon: 'examples/public/ball.png',
  highlightLanguages: ['typescript'],
  // TypeDoc leaves these addresses as they are, so the script makes them relative to each page.
  navigationLinks: { Gallery: 'SITE/', Manual: 'SITE/manual/index.html' },
  logLevel: 'Warn',
});
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  const names = [...modules.values()];
  for (const [index, module] of (project.children ?? []).entries()) module.name = names[index];
});
app.renderer.on('endPage', (page) => {
  page.contents = page.contents?.replaceAll('href="SITE/', `href="${'../'.repeat(page.url.split('/').length)}`);
});

const project = await app.convert();
if (project === undefined) throw new Error('TypeDoc could not read the source');
app.validate(project);
if (app.logger.hasWarnings()) throw new Error('TypeDoc has warned of the above');

// The manual links names to their pages, and finds them in its search.
app.renderer.postRenderAsyncJobs.push(async () => {
  const kinds = ReflectionKind.SomeExport | ReflectionKind.ClassMember;
  const names = project.getReflectionsByKind(kinds).flatMap((reflection) => {
    const { parent, name, flags } = reflection;
    const isTopLevel = parent?.kindOf(ReflectionKind.Project | ReflectionKind.Module);
    const isListed =
      isTopLevel || (parent?.kindOf(ReflectionKind.Class | ReflectionKind.Namespace) && !flags.isInherited);
    if (
      !isListed ||
      reflection.kindOf(ReflectionKind.Reference | ReflectionKind.Constructor) ||
      !app.renderer.router?.hasUrl(reflection)
    )
      return [];
    return [[isTopLevel ? name : `${parent?.name}.${name}`, app.renderer.router.getFullUrl(reflection)]];
  });
  writeFileSync(join(folder, 'names.json'), JSON.stringify(Object.fromEntries(names)));
});
await app.generateDocs(project, folder);
