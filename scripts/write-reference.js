// Writes the API reference with TypeDoc. It fails if the API names a type that no entry point exports.
// Usage: node scripts/write-reference.js FOLDER
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Application, Converter, JSX, ReflectionKind } from 'typedoc';

/** @type {Record<string, { types?: string }>} */
const entries = JSON.parse(readFileSync('package.json', 'utf8')).exports;
/** Each entry point's name, by the path of its source. */
const modules = new Map(
  Object.entries(entries).flatMap(([path, { types }]) =>
    types ? [[types.replace(/^.\/dist(.*)\.d\.ts$/, 'src$1.ts'), `cacao2d${path.slice(1)}`]] : [],
  ),
);
/** TypeDoc leaves these addresses as they are, so `SITE/` is replaced in each page by the way to the site's root. */
const SITE_LINKS = { Gallery: 'SITE/', Manual: 'SITE/manual/index.html' };
const folder = process.argv[2];

/** The manual's topics. The pages that are left out name many exports, and explain none. */
const topics = readdirSync('docs')
  .filter(
    (file) =>
      file.endsWith('.md') &&
      !/^(from-cocos|architecture|performance|limits|contributing|first-game|recording-format)/.test(file),
  )
  .map((file) => ({ name: file.replace('.md', ''), text: readFileSync(join('docs', file), 'utf8') }));

/**
 * A paragraph that links to the two pages whose prose names an export most often.
 * @param {string} name
 * @returns {string}
 */
function topicLinks(name) {
  const mention = new RegExp(`\`(new |await )?${name.replace(/Options$/, '')}[\`(]`, 'g');
  const links = topics
    .map((topic) => ({ ...topic, count: topic.text.match(mention)?.length ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, 2)
    .map((topic) => `<a href="SITE/manual/${topic.name}.html">${/^# (.*)/.exec(topic.text)?.[1]}</a>`);
  return links.length === 0 ? '' : `<p class="tsd-typography">In the manual: ${links.join(' · ')}</p>`;
}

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
  navigationLinks: SITE_LINKS,
  // A phone shows only these.
  sidebarLinks: SITE_LINKS,
  logLevel: 'Warn',
});
app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
  const names = [...modules.values()];
  for (const [index, module] of (project.children ?? []).entries()) module.name = names[index];
});
// The site has only a dark theme, which TypeDoc takes from this key.
app.renderer.hooks.on('head.end', () =>
  JSX.createElement(
    'script',
    null,
    JSX.createElement(JSX.Raw, { html: "try { localStorage['tsd-theme'] ??= 'dark'; } catch {}" }),
  ),
);
app.renderer.on('endPage', (page) => {
  const links = page.isReflectionEvent() && /^\w*[A-Z]\w*$/.test(page.model.name) ? topicLinks(page.model.name) : '';
  page.contents = page.contents
    ?.replace('</h1>', `</h1>${links}`)
    .replaceAll('href="SITE/', `href="${'../'.repeat(page.url.split('/').length)}`);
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
