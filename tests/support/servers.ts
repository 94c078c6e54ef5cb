import { createServer } from 'vite';
import { packageAliases } from '../../vite.config.js';

/** Serves the gallery as `npm start` does, and a bare page for the other browser tests: on the source, and on `dist`. */
export default async function setUp(project) {
  const shared = { logLevel: 'error', server: { host: '127.0.0.1', port: 0, hmr: false, watch: null } };
  const barePage = (name, alias) =>
    createServer({
      ...shared,
      configFile: false,
      root: 'tests/support/page',
      publicDir: '../../../examples/public',
      cacheDir: `../../../node_modules/.vite-${name}`,
      resolve: { alias },
    });
  const builtAliases = packageAliases.map(({ find, replacement }) => ({
    find,
    replacement: replacement.replace(/src(?!.*src)(.*)\.ts$/, 'dist$1.js'),
  }));
  const servers = {
    gallery: await createServer({ ...shared, configFile: 'vite.config.ts' }),
    bare: await barePage('bare', packageAliases),
    built: await barePage('built', builtAliases),
  };
  for (const [name, server] of Object.entries(servers))
    project.provide(name, (await server.listen()).resolvedUrls.local[0]);
  return () => Promise.all(Object.values(servers).map((server) => server.close()));
}
